"""Questions for the worker, as JSON values. Some code must fit the rows, the played one too."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from codebreaker.core.rules.board import Board, Row

    Question = dict[str, Any]
    Answer = dict[str, Any]


def hint_question(board: Board, rows: Sequence[Row], guesses_left: int | None = None) -> Question:
    """Asks for the next guess. `read_hint` reads the answer."""
    # On the last guess, narrowing the codes down is of no use.
    return _question("hint", board, rows, mustWin=guesses_left == 1)


def price_question(board: Board, rows: Sequence[Row], played: Row) -> Question:
    """Asks only what the row played after `rows` cost. `read_price` reads the answer."""
    return _question("price", board, rows, played=_numbers(board, played))


def turn_question(board: Board, rows: Sequence[Row], played: Row) -> Question:
    """Asks for its price and for the guesses to set beside it. `read_turn` reads the answer."""
    return _question("turn", board, rows, played=_numbers(board, played))


def _question(ask: str, board: Board, rows: Sequence[Row], **details: Any) -> Question:
    shape = [board.cells, board.symbols, board.repeats]
    return dict(details, ask=ask, board=shape, rows=[_numbers(board, row) for row in rows])


def _numbers(board: Board, row: Row) -> list[int]:
    guess, (solid, hollow) = row
    return [board.index_of(guess), solid, hollow]
