"""Deduces from the rows one clue after another, always the simplest that is news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import MOST_CLAUSES, rows_needed
from codebreaker.core.coach.clues.clue import Clue
from codebreaker.core.coach.clues.evidence import rows_in
from codebreaker.core.coach.clues.facts import Fact, clauses_needed, merged, not_in_cell, without
from codebreaker.core.coach.clues.kinds import DEEPEST, KINDS
from codebreaker.core.coach.clues.knowledge import Premise
from codebreaker.core.coach.clues.position import Position
from codebreaker.core.coach.clues.slices import by_size, within

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.argument import Argument, Arguments
    from codebreaker.core.coach.clues.kinds import Kind
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.rules.board import Board, Row


class Reasoner:
    """Run `position.read` before all else."""

    def __init__(self, board: Board, rows: Sequence[Row]) -> None:
        self.position = Position(board, rows)
        # What the rows alone show never changes, so those searches go on from where they stopped.
        self._under_way: dict[str, Arguments] = {
            kind.name: kind.find(self.position) for kind in KINDS if not kind.builds
        }

    def deduce(self, depth: int = DEEPEST) -> Work[Clue | None]:
        """Finds and learns the next clue, by a reason no deeper than that."""
        for kind in KINDS:
            if kind.depth > depth:
                break
            work = self._first_clue(kind)
            if kind.patience:
                work = within(by_size(self.position.board, kind.patience), work)
            clue = yield from work
            if clue:
                yield from self.position.known.learn(clue.fact, sum([1 << n for n in clue.rows]))
                return clue
        return None

    def _first_clue(self, kind: Kind) -> Work[Clue | None]:
        for argument in kind.find(self.position) if kind.builds else self._under_way[kind.name]:
            if argument is None:
                yield None
            elif self.position.known.is_news(argument.fact):
                clue = yield from self._tested(kind.name, argument)
                if clue:
                    return clue
        if kind.builds:
            yield None
        return None

    def _tested(self, kind: str, argument: Argument) -> Work[Clue | None]:
        """The argument as a clue, unless it is too long or leans on a row that is not needed."""
        board, evidence = self.position.board, self.position.evidence
        facts = [premise.fact for premise in argument.premises]
        if len(facts) > MOST_CLAUSES and clauses_needed(board, facts) > MOST_CLAUSES:
            return None
        fact = argument.fact
        mask = yield from rows_needed(evidence, fact, argument.cited, argument.premises)
        yield None
        if not mask:
            return None
        last = self._last_symbol(fact)
        if last:
            premises = list(argument.premises) + [last[1]]
            more_rows = yield from rows_needed(evidence, last[0], argument.cited, premises)
            if more_rows:
                fact, mask = last[0], more_rows
        return Clue(
            board=board,
            fact=fact,
            rows=tuple(rows_in(mask)),
            kind=kind,
            cited=[(row, evidence.rows[row]) for row in argument.cited],
            premises=merged(board, facts) if facts else [],
            conclusion=argument.fact,
            details=argument.details,
        )

    def _last_symbol(self, fact: Fact) -> tuple[Fact, Premise] | None:
        """If the fact leaves a cell one symbol: that, and the premise that the rest are gone."""
        known, cell = self.position.known, fact.cell
        if cell is None or len(fact.symbols) == 1:
            return None
        left = [symbol for symbol in known.options[cell] if symbol in fact.symbols]
        if len(left) > 1:
            return None
        gone = without(fact.symbols, left[0])
        earlier = not_in_cell(known.board, cell, gone)
        rows = known.rows_banning(cell, gone)
        return Fact(cell, left[0]), Premise(earlier, known.evidence.codes(earlier), rows)
