"""Reading and writing storage so that nothing is lost, whatever is found there."""
