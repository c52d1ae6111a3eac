"""A Mastermind solver and coach, on the same rules as the game.

These names are the whole public interface. Every submodule is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.notation.lines import parse_rows
    from codebreaker.solver.api import (
        Rating,
        Strategy,
        best_guess,
        codes_left,
        price,
        rate,
        strategy,
    )
    from codebreaker.solver.coaching import Clue, Puzzle, explain, puzzle
    from codebreaker.solver.games import Review, review
    from codebreaker.solver.inputs import (
        CLASSIC,
        HARD,
        Board,
        InvalidInputError,
        NoCodeFitsError,
        TooLargeError,
    )
    from codebreaker.solver.methods import METHODS
    from codebreaker.solver.pegs import pegs, split
    from codebreaker.solver.prices import Price

    __version__: str

__all__ = [
    "CLASSIC",
    "HARD",
    "METHODS",
    "Board",
    "Clue",
    "InvalidInputError",
    "NoCodeFitsError",
    "Price",
    "Puzzle",
    "Rating",
    "Review",
    "Strategy",
    "TooLargeError",
    "best_guess",
    "codes_left",
    "explain",
    "parse_rows",
    "pegs",
    "price",
    "puzzle",
    "rate",
    "review",
    "split",
    "strategy",
]
# Where to look for them, the lightest first.
_MODULES = (
    "solver.pegs",
    "solver.inputs",
    "solver.api",
    "solver.games",
    "notation.lines",
    "solver.coaching",
)

if not TYPE_CHECKING:  # A type checker would take this function as leave to use any name.

    def __getattr__(name: str) -> object:
        """Import a name at its first use, so that playing the game never waits for NumPy."""
        if name == "__version__":
            return import_module("importlib.metadata").version("codebreaker-game")
        for module in _MODULES if name in __all__ else ():
            names = vars(import_module(f"codebreaker.{module}"))
            if name in names:
                return globals().setdefault(name, names[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__, "__version__"})
