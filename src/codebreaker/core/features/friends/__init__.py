"""The ways to play with someone."""
