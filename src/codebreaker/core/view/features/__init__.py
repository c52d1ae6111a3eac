"""How features look. A screen's has `title` and `content`, and one that advises has `advice`."""
