"""Suppose the opposite, and see it fail: against what is known, against a row, or against two."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import MOST_CLAUSES, Argument, premises_against
from codebreaker.core.coach.clues.facts import absent, clauses_needed, merged, not_in_cell
from codebreaker.core.coach.clues.knowledge import Premise
from codebreaker.core.coach.clues.reasons.verdicts import Verdicts

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.position import Position
    from codebreaker.core.coach.clues.slices import Work


def elimination(position: Position) -> Arguments:
    """What is known leaves no other choice, with no further look at the rows."""
    known, everything = position.known, position.evidence.sets.everything
    goals = yield from position.goals()
    # To settle a cell says more than to rule out what else might have been there.
    settling = [goal for goal in goals if goal[0].cell is not None and len(goal[0].symbols) == 1]
    goals = settling + [goal for goal in goals if goal not in settling]
    for tried, (fact, opposite) in enumerate(goals, 1):
        if not known.codes & opposite:
            premises = yield from premises_against(opposite, known.premises)
            if premises:
                yield Argument([_widened(position, fact, everything, premises)], [], premises)
                yield Argument([fact], [], premises)
        if not tried % 12:
            yield None


def suppose(position: Position) -> Arguments:
    """With the opposite, and what is known, one row would have other pegs."""
    known = position.known
    goals = yield from position.goals()
    allowed = [known.codes & codes for codes in position.evidence.by_row]
    verdicts, wordy = Verdicts(position), []
    for fact, opposite in goals:
        for row, fitting in enumerate(allowed):
            if fitting & opposite:
                continue
            yield None
            supposed = opposite & known.codes
            for verdict, escapes in (yield from verdicts.on(row)):
                if supposed & escapes:
                    continue
                premises = yield from premises_against(opposite & escapes, known.premises)
                if premises is None:
                    continue
                argument = Argument([fact], [row], premises, verdict=verdict)
                if _clauses(position, premises) >= MOST_CLAUSES:
                    wordy.append(argument)
                    continue
                wider = _widened(position, fact, escapes, premises)
                yield None
                if wider is not fact:
                    yield Argument([wider], [row], premises, verdict=verdict)
                yield argument
        yield None
    yield from wordy


def chain(position: Position) -> Arguments:
    """With the opposite, one row would force something that gives another row other pegs."""
    evidence = position.evidence
    goals = yield from position.goals()
    allowed = [position.known.codes & codes for codes in evidence.by_row]
    # A row that every known code fits can force nothing, and refute nothing.
    rows = [row for row, codes in enumerate(allowed) if codes != position.known.codes]
    for fact, opposite in goals:
        for first in rows:
            left = opposite & allowed[first]
            broken = [row for row in rows if left and row != first and not left & allowed[row]]
            yield None
            if broken:
                forced = yield from _forced(position, opposite & position.known.codes, left)
                for second in broken if forced else ():
                    yield from _chains(position, fact, opposite, forced, first, second)


def _forced(position: Position, supposed: int, left: int) -> Work[list[Premise]]:
    """The plain facts that are true of the codes left, but not by the supposition alone."""
    forced = []
    facts = yield from position.plain_facts(left)
    for tried, fact in enumerate(facts, 1):
        codes = position.evidence.codes(fact)
        if supposed & codes != supposed:
            forced.append(Premise(fact, codes, 0))
        if not tried % 8:
            yield None
    return forced


def _chains(
    position: Position, fact: Fact, opposite: int, forced: list[Premise], first: int, second: int
) -> Arguments:
    known = position.known
    supposed = opposite & known.codes
    for premise in forced:
        supposed &= premise.codes
    yield None
    for verdict, escapes in (yield from Verdicts(position).on(second)):
        if supposed & escapes:
            continue
        steps = yield from premises_against(opposite & known.codes & escapes, forced)
        if not steps or _clauses(position, steps) >= MOST_CLAUSES:
            continue
        follows = position.evidence.sets.everything
        for step in steps:
            follows &= step.codes
        # The premises must close both gaps: the first row without the steps, the second with them.
        after_first = opposite & position.evidence.by_row[first]
        gaps = (after_first ^ (after_first & follows)) | (opposite & follows & escapes)
        premises = yield from premises_against(gaps, known.premises)
        if premises is None:
            continue
        if _clauses(position, premises) + _clauses(position, steps) < MOST_CLAUSES:
            facts = merged(position.board, [step.fact for step in steps])
            yield Argument([fact], [first, second], premises, verdict=verdict, forced=facts)


def _clauses(position: Position, premises: list[Premise]) -> int:
    return clauses_needed(position.board, [premise.fact for premise in premises])


def _widened(position: Position, fact: Fact, codes: int, premises: list[Premise]) -> Fact:
    """A fact that rules out one symbol, extended to all that the same argument rules out."""
    known, sets = position.known, position.evidence.sets
    if fact.counts != "0" and (fact.cell is None or len(fact.symbols) == 1):
        return fact
    for premise in premises:
        codes &= premise.codes
    if fact.cell is None:
        live = [symbol for symbol in position.board.digits if symbol not in known.out]
        wider = absent("".join([s for s in live if not codes & sets.with_copies(s)[1]]))
    else:
        out = [s for s in known.options[fact.cell] if not codes & sets.holding(fact.cell, s)]
        wider = not_in_cell(position.board, fact.cell, "".join(out))
    return fact if wider.text == fact.text else wider
