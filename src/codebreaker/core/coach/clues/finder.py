"""The next clue for a player, a whole solution, and the clue that a guess ignored.

All are generators that yield None between slices of work, and their result last.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.clue import parse_record
from codebreaker.core.coach.clues.corrections import (
    Correction,
    doubts_about,
    refuted_by,
    refuted_by_known,
    trial_of,
)
from codebreaker.core.coach.clues.evidence import rows_in
from codebreaker.core.coach.clues.facts import merged
from codebreaker.core.coach.clues.marks import lifted, shows
from codebreaker.core.coach.clues.reasoner import Reasoner
from codebreaker.core.coach.clues.slices import by_size, sliced, within
from codebreaker.core.coach.clues.techniques import DEEPEST
from codebreaker.core.compat import Value
from codebreaker.core.game.notes import NO_NOTES
from codebreaker.core.rules.codesets import remaining

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.corrections import Doubt
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.game.notes import Notes
    from codebreaker.core.rules.board import Board, Row

# Many clues may come before the one that is looked for. The search gives up after so many steps.
_PATIENCE = (6000, 800, 200)


class ClueResult(Value):
    """Save `told`, and pass it in when asking again."""

    told: tuple[str, ...] = ()
    clue: Clue | None = None
    correction: Correction | None = None  # in a clue's place
    is_settled: bool = False  # with neither: what is known leaves one code


class Solution(Value):
    clues: list[Clue]
    code: str  # the one that they leave; empty if they leave several


def next_clue(
    board: Board, rows: Sequence[Row], told: Sequence[str] = (), notes: Notes = NO_NOTES
) -> Iterator[ClueResult | None]:
    """The simplest clue that is neither told nor in the notes.

    If some notes are wrong: the first clue that their correction needs, or else that correction.
    A told record that cannot be read, or that its rows do not prove, is dropped.
    """
    return sliced(board, _next_result(board, rows, told, notes))


def told_clue(
    board: Board, rows: Sequence[Row], told: Sequence[str]
) -> Iterator[ClueResult | None]:
    """The last of those told, found again as it was then."""
    record = parse_record(board, rows, told[-1])
    turn = record.turn if record else 0
    reasoner = Reasoner(board, rows[:turn])

    def work() -> Work[ClueResult]:
        yield from _recalled(reasoner, told[:-1])
        first = yield from reasoner.deduce()
        if not first or first.record(turn) == told[-1]:
            return ClueResult(told=tuple(told), clue=first)
        # On the way to a wrong note, simpler clues that it did not need were passed over.
        later = yield from _first_clue(reasoner, lambda clue: clue.record(turn) == told[-1])
        return ClueResult(told=tuple(told), clue=later or first)

    return sliced(board, work())


def solution(
    board: Board, rows: Sequence[Row], uses_all: bool = False
) -> Iterator[Solution | None]:
    """From the first rows that settle the code, or from all. A winning row is no argument."""
    misses = tuple([row for row in rows if row[1][0] < board.cells])
    return sliced(board, _solution(board, misses, uses_all))


def ignored_clue(board: Board, rows: Sequence[Row], guess: str) -> Iterator[ClueResult | None]:
    """The first of the rows' clues that the guess goes against, short of trying cases."""

    def is_broken(clue: Clue) -> bool:
        return not all(fact.is_true_of(guess) for fact in clue.facts)

    def work() -> Work[ClueResult]:
        reasoner = Reasoner(board, rows)
        yield from reasoner.position.read()
        return ClueResult(clue=(yield from _first_clue(reasoner, is_broken, DEEPEST - 1)))

    return sliced(board, work())


def _recalled(reasoner: Reasoner, told: Sequence[str]) -> Work[list[str]]:
    """Reads the rows, learns what was told, and returns the sound records."""
    known, evidence, records = reasoner.position.known, reasoner.position.evidence, []
    yield from evidence.read()
    for text in told:
        record = parse_record(evidence.board, evidence.rows, text)
        if record and all(evidence.proves(record.rows, evidence.codes(f)) for f in record.facts):
            records.append(text)
            for fact in record.facts:
                yield from known.learn(fact, record.rows)
        elif text.startswith("wrong "):
            records.append(text)
    return records


def _next_result(
    board: Board, rows: Sequence[Row], told: Sequence[str], notes: Notes
) -> Work[ClueResult]:
    reasoner = Reasoner(board, rows)
    known, evidence = reasoner.position.known, reasoner.position.evidence
    records = yield from _recalled(reasoner, told)
    if not evidence.candidates:
        return ClueResult()
    doubts = yield from doubts_about(evidence, notes)
    if doubts:
        return (yield from _corrected(reasoner, records, notes, doubts))
    while len(known.placed) < board.cells:
        clue = yield from reasoner.deduce()
        if not clue:
            break
        # A clue that the player has marked is passed over, but later ones may build on it.
        is_given = not shows(board, notes, clue.facts)
        records.append(clue.record(len(rows), is_given))
        if is_given:
            return ClueResult(told=tuple(records), clue=clue)
    return ClueResult(told=tuple(records), is_settled=len(known.placed) == board.cells)


def _corrected(
    reasoner: Reasoner, records: list[str], notes: Notes, doubts: list[Doubt]
) -> Work[ClueResult]:
    """The next step towards a correction: a clue that it needs, or the correction itself."""
    position, board, turn = reasoner.position, reasoner.position.board, len(reasoner.position.rows)
    trusted = lifted(board, notes, [mark for marks, _ in doubts for mark in marks])
    passed_over: list[str] = []  # the first clues, as far as the trusted notes show them

    def first_untold(needs: int) -> Clue | None:
        untold = rows_in(needs >> len(passed_over))
        return reasoner.found[len(passed_over) + untold[0]] if untold else None

    def search() -> Work[Clue | Correction | None]:
        while True:
            refuted = yield from refuted_by_known(position, doubts)
            if refuted:
                needs = 0
                for premise in refuted[1]:
                    needs |= premise.clues
                facts = merged(board, [premise.fact for premise in refuted[1]])
                return first_untold(needs) or Correction(marks=refuted[0], premises=facts)
            clue = yield from reasoner.deduce()
            if not clue:
                return None
            marks = refuted_by(position.evidence, clue, doubts)
            if marks:
                return first_untold(clue.needs) or Correction(marks=marks, clue=clue)
            if len(passed_over) == len(reasoner.found) - 1 and shows(board, trusted, clue.facts):
                passed_over.append(clue.record(turn, False))

    found = yield from within(by_size(board, _PATIENCE), search())
    if not found:
        found = Correction(marks=doubts[0][0], trial=(yield from trial_of(position, doubts[0][1])))
    told = tuple(records + passed_over)
    if isinstance(found, Correction):
        return ClueResult(
            told=told + (found.record,) * (found.record not in told), correction=found
        )
    return ClueResult(told=told + (found.record(turn),), clue=found)


def _solution(board: Board, rows: tuple[Row, ...], uses_all: bool) -> Work[Solution]:
    for turn in range(1, 0 if uses_all else len(rows)):
        yield None
        if remaining(board, rows[:turn]) == 1:
            rows = rows[:turn]
            break
    reasoner, clues = Reasoner(board, rows), []
    known = reasoner.position.known
    yield from reasoner.position.read()
    while reasoner.position.evidence.candidates and len(known.placed) < board.cells:
        clue = yield from reasoner.deduce()
        if not clue:
            break
        clues.append(clue)
    return Solution(clues=clues, code="".join(known.options) * (len(known.placed) == board.cells))


def _first_clue(
    reasoner: Reasoner, is_wanted: Callable[[Clue], bool], depth: int = DEEPEST
) -> Work[Clue | None]:
    def search() -> Work[Clue | None]:
        while reasoner.position.evidence.candidates:
            clue = yield from reasoner.deduce(depth)
            if not clue or is_wanted(clue):
                return clue
        return None

    return (yield from within(by_size(reasoner.position.board, _PATIENCE), search()))
