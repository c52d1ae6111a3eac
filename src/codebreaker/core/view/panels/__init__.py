"""Panels, which take the board's place. The guide is one too, but the build draws it."""
