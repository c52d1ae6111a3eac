"""All that a reason may look at: the rows, what is known, and what there is still to prove."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.evidence import Evidence
from codebreaker.core.coach.clues.facts import Fact, absent, counted, not_in_cell, without
from codebreaker.core.coach.clues.knowledge import Knowledge
from codebreaker.core.compat import each_digit

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.rules.board import Board, Row

    Goal = tuple[Fact, int]


class Position:
    """Run `read` before all else."""

    def __init__(self, board: Board, rows: Sequence[Row]) -> None:
        self.board = board
        self.rows = rows
        self.evidence = Evidence(board, rows)
        self.known = Knowledge(self.evidence)
        self._goals: list[Goal] | None = None
        self._goals_as_of = -1

    def read(self) -> Work[None]:
        yield from self.evidence.read()

    def goals(self) -> Work[list[Goal]]:
        """The plain facts that the rows prove and that are still news.

        Each has the codes of its opposite: most of those sets exist already, and take no memory.
        """
        if self._goals is None:
            facts = yield from self.plain_facts(self.evidence.candidates)
            self._goals = [(fact, self.evidence.codes(fact.opposite(self.board))) for fact in facts]
            yield None
        if self._goals_as_of != len(self.known.premises):
            self._goals = [goal for goal in self._goals if self.known.is_news(goal[0])]
            self._goals_as_of = len(self.known.premises)
            yield None
        return self._goals

    def plain_facts(self, codes: int) -> Work[list[Fact]]:
        """What is true of all these codes and of one symbol, those that say most first.

        The codes must agree with what is known. Cells and symbols that it settles are left out.
        """
        board, known, sets = self.board, self.known, self.evidence.sets
        placed, banned, held = [], [], ""
        for cell, options in enumerate(known.options):
            if len(options) > 1:
                left = "".join([s for s in each_digit(options) if codes & sets.holding(cell, s)])
                placed += [Fact(cell, left)] if len(left) == 1 else []
                banned += [not_in_cell(board, cell, symbol) for symbol in without(options, left)]
                options = left
                yield None
            held += options
        out, once, twice = [], [], []
        for symbol in without(board.digits, known.out):
            at_least = sets.with_copies(symbol)
            if symbol not in held:
                out.append(absent(symbol))
            elif codes & at_least[1] == codes:
                once.append(counted(symbol, 1, board.cells))
                if codes & at_least[2] == codes:
                    twice.append(counted(symbol, 2, board.cells))
        yield None
        return out + placed + once + banned + twice
