"""Export and import of everything that the player has stored."""
