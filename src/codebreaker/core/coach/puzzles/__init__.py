"""Puzzles: rows that exactly one code fits, graded by the clues' reasons. Start at `maker.py`."""
