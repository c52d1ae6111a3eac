"""The state of the page, and how events change it. `update` is the way in."""
