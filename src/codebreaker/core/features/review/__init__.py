"""The price of each guess of a finished game."""
