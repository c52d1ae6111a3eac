"""When no code fits: the rows whose pegs may have been miscounted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from codebreaker.core.rules.board import Board, Feedback, Row

    Suspect = tuple[int, list[Feedback]]


def suspects(board: Board, rows: Sequence[Row], secrets: int) -> list[Suspect]:
    """The rows without any one of which some code fits, and the pegs that would suit each.

    `secrets` is the set of codes before any row. Rows count from 1,
    and pegs ascend. Empty if some code fits all the rows, or if no single row
    can be to blame.
    """
    return [found for found in sift(board, rows, secrets) if found][::-1]


def sift(board: Board, rows: Sequence[Row], secrets: int) -> Iterator[Suspect | None]:
    """The suspects from the last row up, with None after each lesser piece of work."""
    sets = code_sets(board)
    before = [secrets]
    for row in rows:
        before.append(sets.narrow(before[-1], row) if before[-1] else 0)
        yield None
    after = 0 if before[-1] else sets.everything
    for index in range(len(rows) - 1, -1, -1):
        if not after:
            return
        fitting, guess, answers = before[index] & after, rows[index][0], []
        while fitting:  # one class at a time: all at once is a long task on the largest board
            answers.append(feedback(sets.lowest(fitting), guess))
            fitting ^= sets.narrow(fitting, (guess, answers[-1]))
            yield None
        if answers:
            yield index + 1, sorted(answers)
        after = sets.narrow(after, rows[index])
        yield None
