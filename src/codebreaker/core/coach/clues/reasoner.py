"""Deduces from the rows one clue after another, always the simplest that is news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import MOST_CLAUSES
from codebreaker.core.coach.clues.clue import Clue
from codebreaker.core.coach.clues.evidence import rows_in
from codebreaker.core.coach.clues.facts import clauses_needed, merged
from codebreaker.core.coach.clues.position import Position
from codebreaker.core.coach.clues.slices import by_size, within
from codebreaker.core.coach.clues.techniques import DEEPEST, TECHNIQUES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.argument import Argument, Arguments
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.coach.clues.techniques import Technique
    from codebreaker.core.rules.board import Board, Row


class Reasoner:
    """Run `position.read` before all else."""

    def __init__(self, board: Board, rows: Sequence[Row]) -> None:
        self.position = Position(board, rows)
        self.found: list[Clue] = []
        # What the rows alone show never changes, so those searches go on from where they stopped.
        self._under_way: dict[str, Arguments] = {
            technique.name: technique.find(self.position)
            for technique in TECHNIQUES
            if not technique.builds
        }

    def deduce(self, depth: int = DEEPEST) -> Work[Clue | None]:
        """Finds and learns the next clue, by a reason no deeper than that."""
        for technique in TECHNIQUES:
            if technique.depth > depth:
                break
            work = self._first_clue(technique)
            if technique.patience:
                work = within(by_size(self.position.board, technique.patience), work)
            clue = yield from work
            if clue:
                rows, clues = sum([1 << n for n in clue.rows]), clue.needs | 1 << len(self.found)
                self.found.append(clue)
                for fact in clue.facts:
                    yield from self.position.known.learn(fact, rows, clues)
                return clue
        return None

    def _first_clue(self, technique: Technique) -> Work[Clue | None]:
        for argument in (
            technique.find(self.position) if technique.builds else self._under_way[technique.name]
        ):
            if argument is None:
                yield None
            else:
                clue = yield from self._tested(technique.name, argument)
                if clue:
                    return clue
        if technique.builds:
            yield None
        return None

    def _tested(self, technique: str, argument: Argument) -> Work[Clue | None]:
        """The argument as a clue, unless it has nothing new or recalls too much."""
        board, evidence = self.position.board, self.position.evidence
        facts = [fact for fact in argument.facts if self.position.known.is_news(fact)]
        premises = [premise.fact for premise in argument.premises]
        is_long = len(premises) > MOST_CLAUSES and clauses_needed(board, premises) > MOST_CLAUSES
        if not facts or (is_long and technique != "last-symbol"):
            return None
        mask, needs = sum([1 << row for row in argument.cited]), 0
        for premise in argument.premises:
            mask |= premise.rows
            needs |= premise.clues
        if "cases" in argument.details:  # They lean on all that is known, without recalling it.
            needs = (1 << len(self.found)) - 1
            mask |= sum({1 << case[1] for case in argument.details["cases"]})
            mask |= yield from evidence.fewest_rows(evidence.all_rows, evidence.codes(facts[0]))
        return Clue(
            board=board,
            technique=technique,
            facts=facts,
            rows=tuple(rows_in(mask)),
            needs=needs,
            cited=[(row, evidence.rows[row]) for row in argument.cited],
            premises=merged(board, premises),
            **argument.details,
        )
