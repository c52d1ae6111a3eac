"""Codes, pegs and rows as people write them. What cannot be read raises InvalidInputError."""
