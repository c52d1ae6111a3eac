"""The board and the method that the options ask for.

The library's errors are in English, for programs. So what a person can get wrong is checked here.
"""

from typing import NamedTuple

from codebreaker import CLASSIC, HARD, Board, InvalidInputError, TooLargeError
from codebreaker.cli.exits import CommandError
from codebreaker.cli.language import t
from codebreaker.solver import inputs

_MODES = {"classic": CLASSIC, "hard": HARD}


class Method(NamedTuple):
    name: str
    width: int | None

    def check_reach(self, board: Board, codes_left: int) -> None:
        """Raises CommandError if so many codes are more than the method can search."""
        if self.name == "optimal" and not inputs.is_provable(board, codes_left):
            raise CommandError(
                t(
                    "Too many codes to prove the best guess: {count}. On a board of more than "
                    "{size}, optimal takes up to {most}. Try --method lookahead.",
                    count=t.number(codes_left),
                    size=t.number(inputs.MAX_PROVEN_BOARD),
                    most=inputs.MAX_PROVEN_CANDIDATES,
                )
            )


def choose_method(name: str, width: int | None) -> Method:
    """Raises CommandError."""
    method, names = name.lower(), ", ".join(inputs.EVERY_METHOD)
    if method not in inputs.EVERY_METHOD:
        raise CommandError(
            t("{text} is not a method: choose from {names}.", text=repr(name), names=names)
        )
    if width is not None and method != "lookahead":
        raise CommandError(t("--width goes only with --method lookahead."))
    if width is not None and width < 1:
        raise CommandError(t("--width must be 1 or more."))
    return Method(method, inputs.check_width(width, method))


def choose_board(
    mode: str | None, name: str | None, cells: int | None, symbols: int | None
) -> Board:
    """Raises CommandError."""
    ways = {
        "--mode": mode,
        "--board": name,
        "--pegs/--symbols": symbols if cells is None else cells,
    }
    given = [option for option, value in ways.items() if value is not None]
    if len(given) > 1:
        raise CommandError(
            t("Give either {one} or {other}, but not both.", one=given[0], other=given[1])
        )
    if mode is not None:
        if mode.lower() not in _MODES:
            names = ", ".join(_MODES)
            raise CommandError(
                t("{text} is not a mode: choose from {names}.", text=repr(mode), names=names)
            )
        return _MODES[mode.lower()]
    if name is None:
        cells = CLASSIC.cells if cells is None else cells
        return _board(cells, CLASSIC.symbols if symbols is None else symbols, True)
    if name.lower() in _MODES:
        return _MODES[name.lower()]
    if shape := inputs.parse_shape(name.lower().replace("х", "x")):  # the Cyrillic letter
        return _board(*shape)
    raise CommandError(
        t(
            "{text} is not a board: give its cells and symbols, as 4x6 or 4x10-unique.",
            text=repr(name),
        )
    )


def _board(cells: int, symbols: int, repeats: bool) -> Board:
    if min(cells, symbols) < 1:
        raise CommandError(t("A board needs at least one cell and one symbol."))
    try:
        return Board(cells, symbols, repeats)
    except TooLargeError:
        raise CommandError(
            t("The board is too large: the limits are 10 cells, 10 symbols and 262,144 codes.")
        ) from None
    except InvalidInputError:
        raise CommandError(t("Without repeats, a board needs as many symbols as cells.")) from None
