"""A clue, and the text by which a saved game remembers it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import parse_fact
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.rules.board import Board, Row

_MARKED = " marked"


class Clue(Value):
    board: Board
    fact: Fact
    rows: tuple[int, ...]  # They prove the fact, and none can be left out.
    kind: str
    # The rest is for its sentence.
    cited: list[tuple[int, Row]]  # The rows that it talks about, by number. Premises need the rest.
    premises: list[Fact]
    conclusion: Fact  # The fact itself, or else what leaves the fact as a cell's last choice.
    details: dict[str, Any]

    def record(self, is_given: bool = True) -> str:
        """Such as `cell 2:56 by 1,3`, and then ` marked` if the player had found it first."""
        rows = ",".join([str(row + 1) for row in self.rows])
        return self.fact.text + " by " + rows + ("" if is_given else _MARKED)


def count_given(told: Sequence[str]) -> int:
    return len([record for record in told if not record.endswith(_MARKED)])


def fact_of_record(board: Board, record: str) -> Fact | None:
    return parse_fact(board, record.partition(" by ")[0])


def parse_record(board: Board, rows: Sequence[Row], record: str) -> tuple[Fact, int] | None:
    """The fact and row mask of a record; None if it is not one for this board and these rows."""
    fact, mask = fact_of_record(board, record), 0
    listed = record.partition(" by ")[2].replace(_MARKED, "")
    numbers = [str(row + 1) for row in range(len(rows))]
    for number in listed.split(","):
        if number not in numbers:
            return None
        mask |= 1 << numbers.index(number)
    return (fact, mask) if fact else None
