"""Pure functions from state to HTML. Those that run on every key remember their results."""
