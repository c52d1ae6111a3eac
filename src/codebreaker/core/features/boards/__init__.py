"""The screen of more games."""
