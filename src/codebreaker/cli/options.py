"""The options that `solve` and `strategy` share."""

from typing import Annotated

import typer

from codebreaker import CLASSIC, HARD, Board, InvalidInputError

BOARDS = {"classic": CLASSIC, "hard": HARD}

ModeOption = Annotated[
    str | None,
    typer.Option(
        metavar="classic|hard",
        help="classic, the default, is 4 cells of 6 symbols; hard is 5 of 8.",
    ),
]
PegsOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="The cells of another board."),
]
SymbolsOption = Annotated[
    int | None,
    typer.Option(metavar="K", help="Its symbols, written 1 to K."),
]
MethodOption = Annotated[
    str,
    typer.Option(
        metavar="M",
        help="expected: the fewest codes left on average. minimax: the fewest at worst (Knuth). "
        "parts: the most different answers. entropy: the most information. "
        "first: the lowest code that fits.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def choose_board(mode: str | None, pegs: int | None, symbols: int | None) -> Board:
    """Raises InvalidInputError or TooLargeError."""
    if mode is not None and mode not in BOARDS:
        raise InvalidInputError(f"{mode!r} is not a mode: choose from {', '.join(BOARDS)}.")
    if pegs is None and symbols is None:
        return BOARDS[mode or "classic"]
    if mode:
        raise InvalidInputError("Give either --mode, or --pegs and --symbols, but not both.")
    return Board(
        CLASSIC.cells if pegs is None else pegs, CLASSIC.symbols if symbols is None else symbols
    )
