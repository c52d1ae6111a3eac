"""A position of a finished game again, to try other guesses in it."""
