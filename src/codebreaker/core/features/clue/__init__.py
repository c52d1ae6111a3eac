"""Explain: what the rows prove, one argument at a time; and whole solutions."""
