"""The solver. It needs only the rules, and runs on CPython with NumPy."""
