"""What recent guesses cost, and the most frequent mistakes."""
