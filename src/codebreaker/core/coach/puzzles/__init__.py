"""Makes puzzles that call for the techniques of the clues."""
