"""Boards, limits and errors: all that is checked before any work begins."""

import reprlib
from collections.abc import Iterable
from numbers import Integral

from codebreaker.core.rules import modes
from codebreaker.core.rules.board import NAMED_BOARDS
from codebreaker.core.rules.board import Board as Board
from codebreaker.core.rules.board import InvalidInputError as InvalidInputError
from codebreaker.core.rules.board import TooLargeError as TooLargeError
from codebreaker.core.rules.board import parse_shape as parse_shape
from codebreaker.solver.methods import METHODS

CLASSIC = modes.CLASSIC.board
HARD = modes.HARD.board

EVERY_METHOD = (*METHODS, "optimal", "lookahead")

MAX_STRATEGY_CODES = HARD.size
MAX_REVIEWED_ROWS = 30
# Perfect play is proven anywhere on a board up to this size, and on any once few codes are left.
MAX_PROVEN_BOARD = 5040
ALWAYS_PROVEN = 30
# Past this many pairs of a candidate and a guess, `lookahead` judges by one move alone.
MAX_SEARCH_PAIRS = HARD.size**2
_MAX_DEEP_PAIRS = 2**22
DEFAULT_WIDTH = 3
MAX_WIDTH = 10**18
Pegs = tuple[int, int]
Row = tuple[str, Pegs]


class NoCodeFitsError(ValueError):
    """Rows that contradict each other. `row` counts from 1 to the first that leaves no code.

    `suspects` holds each row without which some code fits, by its number, with the pegs that would
    make sense for it. It is empty if more than one row must be wrong.
    """

    def __init__(
        self, message: str, row: int, suspects: dict[int, list[Pegs]] | None = None
    ) -> None:
        super().__init__(message, row)
        self.row = row
        self.suspects = suspects or {}

    def __str__(self) -> str:
        return str(self.args[0])


def row_text(row: Row) -> str:
    return f"{row[0]}={row[1][0]},{row[1][1]}"


def proof_reach(board: Board) -> int:
    """The most codes left that `optimal` takes."""
    is_in_reach = board.size <= MAX_PROVEN_BOARD and not _has_deep_trees(board)
    return board.size if is_in_reach else ALWAYS_PROVEN


def is_searchable(board: Board, candidates: int) -> bool:
    most = _MAX_DEEP_PAIRS if _has_deep_trees(board) else MAX_SEARCH_PAIRS
    return candidates * board.size <= most


def _has_deep_trees(board: Board) -> bool:
    """Where nearly every symbol is in every code, guesses make few classes."""
    return not board.repeats and board.symbols - board.cells <= 1 and board.size >= MAX_PROVEN_BOARD


def check_board(board: object) -> Board:
    if isinstance(board, Board):
        return board
    if shape := parse_shape(board):
        return Board(*shape)
    raise InvalidInputError(
        f"{reprlib.repr(board)} is not a board: give Board(4, 6), '4x10-unique', or one of "
        f"{', '.join(NAMED_BOARDS)}."
    )


def check_code(code: object, board: Board) -> None:
    if not board.is_code(code):
        different = "" if board.repeats else "different "
        raise InvalidInputError(
            f"{reprlib.repr(code)} is not a code: it takes {board.cells} {different}digits "
            f"from {board.digits[0]} to {board.digits[-1]}."
        )


def check_rows(rows: Iterable[Row], board: Board) -> list[Row]:
    """The rows as a list, with plain integers for pegs."""
    if isinstance(rows, str):
        raise InvalidInputError("Rows in text go through parse_rows first.")
    try:
        each_row = iter(rows)
    except TypeError:
        raise InvalidInputError(f"{rows!r} is not a list of rows.") from None
    return [_check_row(row, board) for row in each_row]


def check_method(method: object) -> None:
    if not isinstance(method, str) or method not in EVERY_METHOD:
        names = ", ".join(EVERY_METHOD)
        raise InvalidInputError(f"{method!r} is not a method: choose from {names}.")


def check_width(width: int | None, method: object) -> int | None:
    """How many guesses the method tries at each turn. None is all of them."""
    if width is None:
        return DEFAULT_WIDTH if method == "lookahead" else None
    if method != "lookahead":
        raise InvalidInputError("Only the method 'lookahead' takes a width.")
    if isinstance(width, bool) or not isinstance(width, Integral) or int(width) < 1:
        raise InvalidInputError(f"{width!r} is not a width: give a whole number, from 1 up.")
    if width > MAX_WIDTH:
        raise TooLargeError("A width may be at most 10**18.")
    return int(width)


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise InvalidInputError(f"{progress!r} is not a function, to be told of progress.")


def check_provable(board: Board, candidates: int) -> None:
    if candidates > proof_reach(board):
        raise TooLargeError(
            f"{candidates:,} codes of {board} are too many for 'optimal': on that board its limit "
            f"is {proof_reach(board):,}. Try 'lookahead'."
        )


def check_strategy_size(board: Board) -> None:
    if board.size > MAX_STRATEGY_CODES:
        raise TooLargeError(
            f"{board.size:,} codes is too many for a whole strategy: "
            f"the limit is {MAX_STRATEGY_CODES:,}."
        )


def _check_row(row: Row, board: Board) -> Row:
    try:
        guess, (solid, hollow) = row
    except (TypeError, ValueError):
        raise InvalidInputError(f"{row!r} is not a row like ('1122', (1, 0)).") from None
    check_code(guess, board)
    are_counts = all(isinstance(count, Integral) and int(count) >= 0 for count in (solid, hollow))
    if not are_counts or int(solid) + int(hollow) > board.cells:
        raise InvalidInputError(
            f"{guess} cannot get {solid!r} solid and {hollow!r} hollow pegs: "
            f"a guess gets from 0 to {board.cells} pegs in all."
        )
    return str(guess), (int(solid), int(hollow))
