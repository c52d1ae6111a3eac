"""A Mastermind solver, on the same rules as the game.

These names are the whole public interface. Every submodule is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.solver.api import (
        Rating,
        Strategy,
        best_guess,
        codes_left,
        pegs,
        price,
        rate,
        strategy,
    )
    from codebreaker.solver.inputs import (
        CLASSIC,
        HARD,
        Board,
        InvalidInputError,
        NoCodeFitsError,
        TooLargeError,
    )
    from codebreaker.solver.methods import METHODS
    from codebreaker.solver.prices import Price

__all__ = [
    "CLASSIC",
    "HARD",
    "METHODS",
    "Board",
    "InvalidInputError",
    "NoCodeFitsError",
    "Price",
    "Rating",
    "Strategy",
    "TooLargeError",
    "best_guess",
    "codes_left",
    "pegs",
    "price",
    "rate",
    "strategy",
]

if not TYPE_CHECKING:  # A type checker would take this function as leave to use any name.

    def __getattr__(name: str) -> object:
        """Import a name at its first use, so that playing the game never waits for NumPy."""
        if name in __all__:
            for part in ("inputs", "api"):
                names = vars(import_module(f"codebreaker.solver.{part}"))
                if name in names:
                    return globals().setdefault(name, names[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
