"""The board and the method that the options ask for.

The library's errors are in English, for programs. So what a person can get wrong is checked here.
"""

from typing import NamedTuple

from codebreaker import CLASSIC, Board, InvalidInputError, TooLargeError
from codebreaker.cli.exits import CommandError
from codebreaker.cli.language import t
from codebreaker.core.rules.board import NAMED_BOARDS
from codebreaker.core.rules.real_boards import HouseRules
from codebreaker.solver import inputs


class Method(NamedTuple):
    name: str
    width: int | None

    def check_reach(self, board: Board, codes_left: int) -> None:
        """Raises CommandError if so many codes are more than the method can search."""
        if self.name == "optimal" and codes_left > inputs.proof_reach(board):
            raise CommandError(
                t(
                    "Too many codes to prove the best guess: {count}. On this board, optimal "
                    "takes up to {most}. Try --method lookahead.",
                    count=t.number(codes_left),
                    most=t.number(inputs.proof_reach(board)),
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
    if width is not None and width > inputs.MAX_WIDTH:
        raise CommandError(t("--width is too large. The board's number of codes tries them all."))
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
        if shape := inputs.parse_shape(mode):
            return _board(*shape)
        names = ", ".join(NAMED_BOARDS)
        raise CommandError(
            t("{text} is not a mode: choose from {names}.", text=repr(mode), names=names)
        )
    if name is None:
        cells = CLASSIC.cells if cells is None else cells
        return _board(cells, CLASSIC.symbols if symbols is None else symbols, True)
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


def choose_rules(
    board: Board, alphabet: str | None, any_guess: bool, no_leading_zero: bool
) -> HouseRules:
    """Raises CommandError."""
    if no_leading_zero and "0" not in board.digits:
        raise CommandError(t("--no-leading-zero needs ten symbols, as in --mode bulls-and-cows."))
    if no_leading_zero and alphabet and not alphabet.lstrip().startswith("0"):
        raise CommandError(t("With --no-leading-zero, the alphabet must begin with 0."))
    return HouseRules(blanks=True, any_guess=any_guess, no_leading_zero=no_leading_zero)
