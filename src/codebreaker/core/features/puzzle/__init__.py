"""Puzzles: rows that exactly one code fits."""
