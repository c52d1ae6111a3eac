"""A Mastermind solver, on the same rules as the game.

These names are the whole public interface. Every submodule is private, and may change.
"""

from codebreaker.solver.api import Rating, Strategy, best_guess, codes_left, pegs, rate, strategy
from codebreaker.solver.inputs import (
    CLASSIC,
    HARD,
    Board,
    InvalidInputError,
    NoCodeFitsError,
    TooLargeError,
)
from codebreaker.solver.methods import METHODS

__all__ = [
    "CLASSIC",
    "HARD",
    "METHODS",
    "Board",
    "InvalidInputError",
    "NoCodeFitsError",
    "Rating",
    "Strategy",
    "TooLargeError",
    "best_guess",
    "codes_left",
    "pegs",
    "rate",
    "strategy",
]
