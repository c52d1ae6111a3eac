"""Boards, limits and errors: all that is checked before any work begins."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from codebreaker.core.rules import board as rules
from codebreaker.core.rules import modes

MAX_CELLS = 10
MAX_SYMBOLS = len(rules.DIGITS)
MAX_CODES = 8**6
MAX_STRATEGY_CODES = modes.HARD.board.size

Row = tuple[str, tuple[int, int]]


class InvalidInputError(ValueError):
    """A board, code, row or method that makes no sense."""


class TooLargeError(ValueError):
    """A board past the solver's limits."""


class NoCodeFitsError(ValueError):
    """Rows that contradict each other. `row` counts from 1 to the first that leaves no code."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__(message, row)
        self.row = row

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Board:
    """Codes of `cells` symbols, each one of the digits 1 to `symbols`.

    Raises TooLargeError past 10 cells, 9 symbols or 262,144 codes.
    """

    cells: int
    symbols: int

    def __post_init__(self) -> None:
        if not all(type(count) is int and count >= 1 for count in (self.cells, self.symbols)):
            raise InvalidInputError("A board needs whole numbers of cells and symbols, from 1 up.")
        if self.cells > MAX_CELLS or self.symbols > MAX_SYMBOLS or self.size > MAX_CODES:
            raise TooLargeError(
                f"{self.cells} cells of {self.symbols} symbols is too large a board: the limits "
                f"are {MAX_CELLS} cells, {MAX_SYMBOLS} symbols and {MAX_CODES:,} codes."
            )

    @property
    def size(self) -> int:
        """How many codes there are."""
        return int(self.symbols**self.cells)


CLASSIC = Board(modes.CLASSIC.board.cells, modes.CLASSIC.board.symbols)
HARD = Board(modes.HARD.board.cells, modes.HARD.board.symbols)


@cache
def rules_for(board: Board) -> rules.Board:
    return rules.Board(board.cells, board.symbols)


def check_code(code: str, board: Board) -> None:
    if not rules_for(board).is_code(code):
        raise InvalidInputError(
            f"{code!r} is not a code: it takes {board.cells} digits from 1 to {board.symbols}."
        )


def check_rows(rows: Iterable[Row], board: Board) -> list[Row]:
    checked = []
    for row in rows:
        try:
            guess, (solid, hollow) = row
        except (TypeError, ValueError):
            raise InvalidInputError(f"{row!r} is not a row like ('1122', (1, 0)).") from None
        check_code(guess, board)
        are_counts = all(isinstance(count, int) and count >= 0 for count in (solid, hollow))
        if not are_counts or solid + hollow > board.cells:
            raise InvalidInputError(
                f"{guess} cannot get {solid!r} solid and {hollow!r} hollow pegs: "
                f"a guess gets from 0 to {board.cells} pegs in all."
            )
        checked.append((guess, (solid, hollow)))
    return checked


def check_strategy_size(board: Board) -> None:
    if board.size > MAX_STRATEGY_CODES:
        raise TooLargeError(
            f"{board.size:,} codes is too many for a whole strategy: "
            f"the limit is {MAX_STRATEGY_CODES:,}."
        )
