"""Prices, clues and puzzles: pure, and loaded on demand."""
