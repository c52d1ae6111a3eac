"""The options that `solve` and `strategy` share."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from codebreaker import CLASSIC, HARD, METHODS, Board, InvalidInputError

BOARDS = {"classic": CLASSIC, "hard": HARD}

if TYPE_CHECKING:
    ModeName = MethodName = str
else:
    ModeName = StrEnum("ModeName", list(BOARDS))
    MethodName = StrEnum("MethodName", METHODS)

ModeOption = Annotated[
    ModeName | None,
    typer.Option(
        case_sensitive=False,
        help="classic, the default, is 4 cells of 6 symbols; hard is 5 of 8.",
        rich_help_panel="Board",
    ),
]
PegsOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="The cells of another board.", rich_help_panel="Board"),
]
SymbolsOption = Annotated[
    int | None,
    typer.Option(metavar="K", help="Its symbols, written 1 to K.", rich_help_panel="Board"),
]
MethodOption = Annotated[
    MethodName,
    typer.Option(
        case_sensitive=False,
        metavar="M",
        help="expected: the fewest codes left on average. minimax: the fewest at worst (Knuth). "
        "parts: the most different answers. entropy: the most information. "
        "first: the lowest code that fits.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def choose_board(mode: str | None, pegs: int | None, symbols: int | None) -> Board:
    """Raises InvalidInputError or TooLargeError."""
    if pegs is None and symbols is None:
        return BOARDS[mode or "classic"]
    if mode:
        raise InvalidInputError("Give either --mode, or --pegs and --symbols, but not both.")
    return Board(
        CLASSIC.cells if pegs is None else pegs, CLASSIC.symbols if symbols is None else symbols
    )
