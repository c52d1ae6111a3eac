"""A clue, and the text by which a saved game remembers it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import parse_fact, without
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.rules.board import Board, Row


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

    def record(self) -> str:
        """Such as `cell 2:56 by 1,3`."""
        return self.fact.text + " by " + ",".join([str(row + 1) for row in self.rows])

    def marks(self) -> tuple[str, tuple[str, ...]]:
        """The symbols that it crosses out everywhere, and those that it does in each cell."""
        fact, board = self.fact, self.board
        others = without(board.digits, fact.symbols)
        is_used_up = fact.cell is not None and len(fact.symbols) == 1 and not board.repeats
        elsewhere = fact.symbols if is_used_up else ""
        in_cells = [others if cell == fact.cell else elsewhere for cell in range(board.cells)]
        return fact.symbols if fact.counts == "0" else "", tuple(in_cells)


def parse_record(board: Board, rows: Sequence[Row], record: str) -> tuple[Fact, int] | None:
    """The fact and row mask of a record; None if it is not one for this board and these rows."""
    text, _, listed = record.partition(" by ")
    fact, mask = parse_fact(board, text), 0
    numbers = [str(row + 1) for row in range(len(rows))]
    for number in listed.split(","):
        if number not in numbers:
            return None
        mask |= 1 << numbers.index(number)
    return (fact, mask) if fact else None
