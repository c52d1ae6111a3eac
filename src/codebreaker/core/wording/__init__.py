"""Translation, and the phrases that more than one screen uses."""
