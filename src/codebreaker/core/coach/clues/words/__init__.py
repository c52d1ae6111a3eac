"""The sentences of clues. Start at `sentences.py`."""
