"""Suppose the opposite, list the few codes that would be left, and see each fail."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import Argument
from codebreaker.core.coach.clues.slices import by_size
from codebreaker.core.rules.board import feedback

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.position import Position

MOST_CASES = 8
_FEW_CASES = 3  # So few are taken at once, and the goals that say most come first.


def try_each(position: Position) -> Arguments:
    """The codes are those that fit what is known and up to two rows; the other rows refute them."""
    known, sets, by_row = position.known, position.evidence.sets, position.evidence.by_row
    goals = yield from position.goals()
    useful = [row for row, codes in enumerate(by_row) if known.codes & codes != known.codes]
    singles = [[row] for row in useful]
    pairs = [[one, other] for one in useful for other in useful if one < other]
    no_rows: list[list[int]] = [[]]
    for choices in (no_rows, singles, pairs)[: by_size(position.board, (3, 3, 2))]:
        best: tuple[int, Fact, list[int], int] | None = None
        for fact, opposite in goals:
            supposed = opposite & known.codes
            for rows in choices:
                codes = supposed
                for row in rows:
                    codes &= by_row[row]
                count = _count_if_few(codes, best[0] - 1 if best else MOST_CASES)
                if count:
                    best = count, fact, rows, codes
                if len(choices) > 4:
                    yield None
            yield None
            if best and best[0] <= _FEW_CASES:
                break
        if best:
            cases = [_refuted(position, code) for code in sets.members(best[3])]
            yield Argument([best[1]], best[2], cases=cases)
            return


def _count_if_few(codes: int, most: int) -> int:
    """0 if there are none, or more than that."""
    for count in range(most + 1):
        if not codes:
            return count
        codes &= codes - 1
    return 0


def _refuted(position: Position, code: str) -> tuple[str, int, tuple[str, tuple[int, int]]]:
    return next(
        (code, number, row)
        for number, row in enumerate(position.rows)
        if feedback(code, row[0]) != row[1]
    )
