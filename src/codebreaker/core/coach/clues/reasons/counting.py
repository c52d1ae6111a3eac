"""The last resort: go through the codes that fit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import Argument
from codebreaker.core.coach.clues.evidence import rows_in
from codebreaker.core.coach.clues.facts import Fact
from codebreaker.core.coach.clues.slices import by_size

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position


def search(position: Position) -> Arguments:
    """Says all there is to say of a cell or a symbol, so that real reasons can go on from there."""
    evidence = position.evidence
    goals = yield from position.goals()
    facts: list[Fact] = []
    for fact, _ in goals:
        cell = fact.cell
        if cell is not None and len(fact.symbols) > 1:
            options = position.known.options[cell]
            held = [s for s in options if evidence.candidates & evidence.sets.holding(cell, s)]
            facts = facts or [Fact(cell, "".join(held))]
            break
        facts.append(fact)
    # Of those that say most, the one that takes the fewest rows is the easiest to check.
    best: tuple[Fact, list[int], int] | None = None
    for fact in facts[: by_size(position.board, (4, 4, 2))]:
        mask = yield from evidence.fewest_rows(evidence.all_rows, evidence.codes(fact))
        if best is None or len(rows_in(mask)) < len(best[1]):
            best = fact, rows_in(mask), mask
    if best:
        yield Argument(best[0], best[1], codes=evidence.sets.count(evidence.fitting(best[2])))
