"""The solver for a real board."""
