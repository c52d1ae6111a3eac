"""When no code fits: the rows whose pegs may have been miscounted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.rules.board import Board, Feedback, Row


def suspects(board: Board, rows: Sequence[Row]) -> list[tuple[int, list[Feedback]]]:
    """The rows without any one of which some code fits, and the pegs that would suit each.

    Rows count from 1, and pegs ascend. Empty if some code fits all the rows, or if no single row
    can be to blame.
    """
    sets = code_sets(board)
    before = [sets.everything]
    for row in rows:
        before.append(sets.narrow(before[-1], row) if before[-1] else 0)
    if before[-1]:
        return []
    found: list[tuple[int, list[Feedback]]] = []
    after = sets.everything
    for index in range(len(rows) - 1, -1, -1):
        fitting = before[index] & after
        if fitting:
            found.insert(0, (index + 1, sets.answers(fitting, rows[index][0])))
        after = sets.narrow(after, rows[index])
        if not after:
            break
    return found
