"""Boards, limits and errors: all that is checked before any work begins."""

from collections.abc import Iterable

from codebreaker.core.rules import modes
from codebreaker.core.rules.board import Board as Board
from codebreaker.core.rules.errors import InvalidInputError as InvalidInputError
from codebreaker.core.rules.errors import TooLargeError as TooLargeError

MAX_STRATEGY_CODES = modes.HARD.board.size

Row = tuple[str, tuple[int, int]]


class NoCodeFitsError(ValueError):
    """Rows that contradict each other. `row` counts from 1 to the first that leaves no code."""

    def __init__(self, message: str, row: int) -> None:
        super().__init__(message, row)
        self.row = row

    def __str__(self) -> str:
        return str(self.args[0])


CLASSIC = modes.CLASSIC.board
HARD = modes.HARD.board


def check_code(code: str, board: Board) -> None:
    if not board.is_code(code):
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
