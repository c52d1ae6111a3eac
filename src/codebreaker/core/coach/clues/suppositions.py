"""Suppose the opposite, and see it fail: against what is known, a row, two rows, or code by code.

These techniques search, so each offers its arguments case by case, and may be left between two.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from codebreaker.core.coach.clues.facts import (
    Fact,
    absent,
    clauses_needed,
    codes_where,
    merged,
    not_in_cell,
    tally,
)
from codebreaker.core.coach.clues.knowledge import (
    MOST_CLAUSES,
    Argument,
    Arguments,
    Knowledge,
    Premise,
)
from codebreaker.core.compat import remember
from codebreaker.core.rules.board import Board, Row, feedback
from codebreaker.core.rules.codesets import code_sets

Cases: TypeAlias = Iterable[Iterable[Argument]]

MOST_CASES = 8
_FEW_CASES = 3  # So few are taken at once, and the goals that say most come first.


def elimination(known: Knowledge) -> Cases:
    """What is known leaves no other choice, with no further look at the rows."""

    def argue(fact: Fact, opposite: int) -> list[Argument]:
        premises = not known.codes & opposite and known.premises_against(opposite, known.premises)
        if not premises:
            return []
        wider = _widened(known, fact, known.sets.everything, premises)
        return [Argument([wider], [], premises), Argument([fact], [], premises)]

    goals = known.goals()
    # To settle a cell says more than to rule out what else might have been there.
    settling = [goal for goal in goals if goal[0].cell is not None and len(goal[0].symbols) == 1]
    for tried, goal in enumerate(settling + [one for one in goals if one not in settling], 1):
        yield argue(*goal)
        known.steps += not tried % 12


def suppose(known: Knowledge) -> Cases:
    """With the opposite, and what is known, one row would have other pegs."""
    wordy: list[Argument] = []
    judged: set[int] = set()

    def argue(fact: Fact, opposite: int, row: int) -> Arguments:
        known.steps += 1 if row in judged else 3
        judged.add(row)
        for verdict, escapes in verdicts_on(known.board, known.rows[row]):
            if opposite & known.codes & escapes:
                continue
            premises = known.premises_against(opposite & escapes, known.premises)
            if premises is None:
                continue
            argument = Argument([fact], [row], premises, verdict=verdict)
            if clauses_of(known, premises) >= MOST_CLAUSES:
                wordy.append(argument)
                continue
            known.steps += 1
            yield Argument(
                [_widened(known, fact, escapes, premises)], [row], premises, verdict=verdict
            )
            yield argument

    allowed = [known.codes & codes for codes in known.by_row]
    for fact, opposite in known.goals():
        for row, fitting in enumerate(allowed):
            yield [] if fitting & opposite else argue(fact, opposite, row)
        known.steps += 1
    yield wordy


def chain(known: Knowledge) -> Cases:
    """With the opposite, one row would force something that gives another row other pegs."""
    allowed = [known.codes & codes for codes in known.by_row]
    # A row that every known code fits can force nothing, and refute nothing.
    rows = [row for row, codes in enumerate(allowed) if codes != known.codes]

    def argue(fact: Fact, opposite: int, first: int) -> Arguments:
        known.steps += 1
        left = opposite & allowed[first]
        broken = [row for row in rows if left and row != first and not left & allowed[row]]
        forced = _forced(known, opposite & known.codes, left) if broken else []
        for second in broken if forced else ():
            yield from _chains(known, fact, opposite, forced, first, second)

    return (argue(fact, opposite, first) for fact, opposite in known.goals() for first in rows)


def _forced(known: Knowledge, supposed: int, left: int) -> list[Premise]:
    """The plain facts that are true of the codes left, but not by the supposition alone."""
    plain = [Premise(fact, codes_where(known.board, fact), 0) for fact in known.plain_facts(left)]
    known.steps += len(plain) // 8
    return [premise for premise in plain if supposed & premise.codes != supposed]


def _chains(
    known: Knowledge, fact: Fact, opposite: int, forced: list[Premise], first: int, second: int
) -> Arguments:
    known.steps += 3
    supposed = allowed_by(forced, opposite & known.codes)
    for verdict, escapes in verdicts_on(known.board, known.rows[second]):
        if supposed & escapes:
            continue
        links = known.premises_against(opposite & known.codes & escapes, forced)
        if not links or clauses_of(known, links) >= MOST_CLAUSES:
            continue
        # The premises must close both gaps: the first row without the links, the second with them.
        follows, after_first = allowed_by(links, opposite), opposite & known.by_row[first]
        gaps = (after_first ^ (after_first & follows)) | (follows & escapes)
        premises = known.premises_against(gaps, known.premises)
        if premises is None:
            continue
        if clauses_of(known, premises) + clauses_of(known, links) < MOST_CLAUSES:
            facts = merged(known.board, [link.fact for link in links])
            yield Argument([fact], [first, second], premises, verdict=verdict, forced=facts)


def try_each(known: Knowledge) -> Cases:
    """The codes are those that fit what is known and up to two rows; the other rows refute them."""
    useful = [row for row, codes in enumerate(known.by_row) if known.codes & codes != known.codes]
    singles = [[row] for row in useful]
    pairs = [[one, other] for one in useful for other in useful if one < other]
    no_rows: list[list[int]] = [[]]
    for choices in (no_rows, singles, pairs)[: by_size(known.board, (3, 3, 2))]:
        best: tuple[int, Fact, list[int], int] | None = None
        for fact, opposite in known.goals():
            supposed = opposite & known.codes
            for rows in choices:
                codes = supposed
                for row in rows:
                    codes &= known.by_row[row]
                count = _count_if_few(codes, best[0] - 1 if best else MOST_CASES)
                if count:
                    best = count, fact, rows, codes
            known.steps += 1 + (len(choices) if len(choices) > 4 else 0)
            if best and best[0] <= _FEW_CASES:
                break
            yield []  # A later goal may leave fewer codes.
        if best:
            cases = [_refuted(known, code) for code in known.sets.members(best[3])]
            yield [Argument([best[1]], best[2], cases=cases)]
            return


def _count_if_few(codes: int, most: int) -> int:
    """0 if there are none, or more than that."""
    for count in range(most + 1):
        if not codes:
            return count
        codes &= codes - 1
    return 0


def _refuted(known: Knowledge, code: str) -> tuple[str, int, Row]:
    return next(
        (code, number, row)
        for number, row in enumerate(known.rows)
        if feedback(code, row[0]) != row[1]
    )


def by_size(board: Board, choices: tuple[int, int, int]) -> int:
    """The choice for a board of up to 4,096 codes, up to 32,768, or more."""
    return choices[(board.size > 8**4) + (board.size > 8**5)]


@remember(8)
def verdicts_on(board: Board, row: Row) -> list[tuple[str, int]]:
    """Ways to give a row the wrong pegs, the plainest first, and the codes that escape each."""
    sets, (guess, pegs), verdicts = code_sets(board), row, []
    in_place = [sets.holding(n, symbol) for n, symbol in enumerate(guess)]
    copies = [sets.with_copies(s)[guess[: n + 1].count(s)] for n, s in enumerate(guess)]
    for kind, parts, count in (("solid", in_place, pegs[0]), ("pegs", copies, sum(pegs))):
        at_least = tally(sets, parts, count + 1)
        verdicts.append(("more-" + kind, sets.everything ^ at_least[count + 1]))
        verdicts.append(("fewer-" + kind, at_least[count]))
    return verdicts


def clauses_of(known: Knowledge, premises: Sequence[Premise]) -> int:
    return clauses_needed(known.board, [premise.fact for premise in premises])


def allowed_by(premises: list[Premise], codes: int) -> int:
    for premise in premises:
        codes &= premise.codes
    return codes


def _widened(known: Knowledge, fact: Fact, codes: int, premises: list[Premise]) -> Fact:
    """A fact that rules out one symbol, extended to all that the same argument rules out."""
    if fact.counts != "0" and (fact.cell is None or len(fact.symbols) == 1):
        return fact
    codes, sets = allowed_by(premises, codes), known.sets
    if fact.cell is None:
        live = [symbol for symbol in known.board.digits if symbol not in known.out]
        return absent("".join([s for s in live if not codes & sets.with_copies(s)[1]]))
    out = [s for s in known.options[fact.cell] if not codes & sets.holding(fact.cell, s)]
    return not_in_cell(known.board, fact.cell, "".join(out))
