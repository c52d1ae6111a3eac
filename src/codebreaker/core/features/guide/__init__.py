"""The guide to the game."""
