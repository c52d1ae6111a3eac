"""What several features need, and a game of Classic does not."""
