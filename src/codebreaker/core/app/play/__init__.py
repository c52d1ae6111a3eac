"""Playing: moves, tools, keys and the clock."""
