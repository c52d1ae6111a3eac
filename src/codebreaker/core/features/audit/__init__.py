"""Housekeeping, in idle time."""
