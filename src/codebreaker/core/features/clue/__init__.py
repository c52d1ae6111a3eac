"""Clues: what the rows prove, one fact at a time."""
