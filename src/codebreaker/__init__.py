"""Mastermind: rules and a solver."""
