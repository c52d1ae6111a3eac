"""A package for each feature, listed in `registry.py`. None imports another, only `shared`."""
