"""Stats: how the player is doing, what to work on, and every finished game."""
