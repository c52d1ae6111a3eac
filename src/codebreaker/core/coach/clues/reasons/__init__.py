"""The kinds of reason. Each is a generator of arguments, which yields None between its steps."""
