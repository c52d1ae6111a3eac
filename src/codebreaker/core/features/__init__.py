"""Features, which the page loads on demand. Each has its `ACTIONS`; a screen also has `enter`."""
