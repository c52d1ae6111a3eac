"""Hints: a guess to play next."""
