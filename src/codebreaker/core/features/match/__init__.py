"""A match for two on one device."""
