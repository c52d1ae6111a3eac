"""A toy kind of game and a toy screen, written by the recipes in docs/recipes.md."""
