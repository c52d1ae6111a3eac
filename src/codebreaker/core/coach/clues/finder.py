"""The next clue for a player, a whole solution, and the clue that a guess ignored.

All are generators that yield None between slices of work, and their result last.
"""

from collections.abc import Iterator, Sequence

from codebreaker.core.coach.clues.corrections import (
    Correction,
    Doubt,
    correction_by_clue,
    correction_by_known,
    doubts_about,
    trial_of,
)
from codebreaker.core.coach.clues.facts import lifted, shows
from codebreaker.core.coach.clues.knowledge import rows_in
from codebreaker.core.coach.clues.reasoner import Clue, Reasoner, Work, parse_record, sliced
from codebreaker.core.coach.clues.suppositions import by_size
from codebreaker.core.coach.clues.techniques import DEEPEST
from codebreaker.core.compat import Value
from codebreaker.core.game.notes import NO_NOTES, Notes
from codebreaker.core.rules.board import Board, Row
from codebreaker.core.rules.codesets import remaining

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

    def work(reasoner: Reasoner) -> Work[ClueResult]:
        yield from reasoner.read(told[:-1])
        first = yield from reasoner.deduce()
        if not first or first.record(turn) == told[-1]:
            return ClueResult(told=tuple(told), clue=first)
        # On the way to a wrong note, simpler clues that it did not need were passed over.
        _limit(reasoner)
        later = yield from reasoner.deduce_until(lambda clue: clue.record(turn) == told[-1])
        return ClueResult(told=tuple(told), clue=later or first)

    return sliced(board, work(Reasoner(board, rows[:turn])))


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

    def work(reasoner: Reasoner) -> Work[ClueResult]:
        yield from reasoner.read()
        _limit(reasoner)
        return ClueResult(clue=(yield from reasoner.deduce_until(is_broken, DEEPEST - 1)))

    return sliced(board, work(Reasoner(board, rows)))


def _limit(reasoner: Reasoner) -> None:
    reasoner.limit = reasoner.known.steps + by_size(reasoner.known.board, _PATIENCE)


def _next_result(
    board: Board, rows: Sequence[Row], told: Sequence[str], notes: Notes
) -> Work[ClueResult]:
    reasoner = Reasoner(board, rows)
    known, records = reasoner.known, (yield from reasoner.read(told))
    if not known.candidates:
        return ClueResult()
    doubts = doubts_about(known, notes)
    if doubts:
        return (yield from _corrected(reasoner, records, notes, doubts))
    while not known.is_settled:
        clue = yield from reasoner.deduce()
        if not clue:
            break
        # A clue that the player has marked is passed over, but later ones may build on it.
        is_given = not shows(board, notes, clue.facts)
        records.append(clue.record(len(rows), is_given))
        if is_given:
            return ClueResult(told=tuple(records), clue=clue)
    return ClueResult(told=tuple(records), is_settled=known.is_settled)


def _corrected(
    reasoner: Reasoner, records: list[str], notes: Notes, doubts: list[Doubt]
) -> Work[ClueResult]:
    """The next step towards a correction: a clue that it needs, or the correction itself."""
    known, board, turn = reasoner.known, reasoner.known.board, len(reasoner.known.rows)
    trusted = lifted(board, notes, [mark for marks, _ in doubts for mark in marks])
    passed = 0  # the first clues, as far as the trusted notes show them
    _limit(reasoner)
    found = correction_by_known(known, doubts)
    while not found:
        clue = yield from reasoner.deduce()
        if not clue:
            break
        found = correction_by_clue(clue, doubts)
        if not found and passed == len(reasoner.found) - 1 and shows(board, trusted, clue.facts):
            records.append(clue.record(turn, False))
            passed += 1
        found = found or correction_by_known(known, doubts)
    if not found or known.steps >= reasoner.limit:
        found = Correction(marks=doubts[0][0], trial=trial_of(known, doubts[0][1])), 0
    correction, untold = found[0], rows_in(found[1] >> passed)
    if untold:
        clue = reasoner.found[passed + untold[0]]
        return ClueResult(told=tuple(records) + (clue.record(turn),), clue=clue)
    records += [] if correction.record in records else [correction.record]
    return ClueResult(told=tuple(records), correction=correction)


def _solution(board: Board, rows: tuple[Row, ...], uses_all: bool) -> Work[Solution]:
    for turn in range(1, 0 if uses_all else len(rows)):
        yield None
        if remaining(board, rows[:turn]) == 1:
            rows = rows[:turn]
            break
    reasoner = Reasoner(board, rows)
    yield from reasoner.read()
    is_solved = yield from reasoner.solve()
    return Solution(clues=reasoner.found, code="".join(reasoner.known.options) if is_solved else "")
