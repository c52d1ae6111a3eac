"""Hints and prices: the one model by which the page and the library judge a search's totals.

- **total**: the guesses that a strategy needs, summed over every candidate as the secret.
- **cost**: the guesses that a guess loses on average against perfect play.
- **luck**: the guesses that its pegs then saved, against their own average.
"""
