"""Prices, clues and puzzles: pure functions, which the library uses too."""
