"""The next clue for a player, a whole solution, and the clue that a guess ignored.

All are generators that yield None between slices of work, and their result last.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.clue import parse_record
from codebreaker.core.coach.clues.marks import fact_of_mark, shows
from codebreaker.core.coach.clues.reasoner import Reasoner
from codebreaker.core.coach.clues.slices import by_size, sliced, within
from codebreaker.core.coach.clues.techniques import DEEPEST
from codebreaker.core.compat import Value
from codebreaker.core.game.notes import NO_NOTES, OPEN
from codebreaker.core.rules.codesets import remaining

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.marks import Mark
    from codebreaker.core.coach.clues.position import Position
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.game.notes import Notes
    from codebreaker.core.rules.board import Board, Row

# Many clues may come before the one that is looked for. The search gives up after so many steps.
_PATIENCE = (6000, 800, 200)


class ClueResult(Value):
    """Save `told`, and pass it in when asking again."""

    told: tuple[str, ...] = ()
    clue: Clue | None = None  # with a wrong note, its reason, if one could be found
    wrong_note: Mark | None = None
    is_settled: bool = False  # with neither: what is known leaves one code


class Solution(Value):
    clues: list[Clue]
    code: str  # the one that they leave; empty if they leave several


def next_clue(
    board: Board, rows: Sequence[Row], told: Sequence[str] = (), notes: Notes = NO_NOTES
) -> Iterator[ClueResult | None]:
    """A wrong note, or else the simplest clue that is neither told nor in the notes.

    A told record that cannot be read, or that its rows do not prove, is dropped.
    """
    return sliced(board, _next_result(board, rows, told, notes))


def told_clue(
    board: Board, rows: Sequence[Row], told: Sequence[str]
) -> Iterator[ClueResult | None]:
    """The last of those told, found again as it was then."""
    record = parse_record(board, rows, told[-1])
    return next_clue(board, rows[: record.turn] if record else (), told[:-1])


def solution(
    board: Board, rows: Sequence[Row], uses_all: bool = False
) -> Iterator[Solution | None]:
    """From the first rows that settle the code, or from all. A winning row is no argument."""
    misses = tuple([row for row in rows if row[1][0] < board.cells])
    return sliced(board, _solution(board, misses, uses_all))


def ignored_clue(board: Board, rows: Sequence[Row], guess: str) -> Iterator[ClueResult | None]:
    """The first of the rows' clues that the guess goes against, short of trying cases."""

    def is_broken(clue: Clue, _: Position) -> bool:
        return not all(fact.is_true_of(guess) for fact in clue.facts)

    def work() -> Work[ClueResult]:
        return ClueResult(clue=(yield from _first_clue(board, rows, is_broken, DEEPEST - 1)))

    return sliced(board, work())


def _next_result(
    board: Board, rows: Sequence[Row], told: Sequence[str], notes: Notes
) -> Work[ClueResult]:
    reasoner = Reasoner(board, rows)
    known, evidence = reasoner.position.known, reasoner.position.evidence
    yield from evidence.read()
    if not evidence.candidates:
        return ClueResult()
    wrong = yield from _wrong_note(reasoner.position, notes)
    if wrong:
        fact = fact_of_mark(board, *wrong)
        clue = yield from _first_clue(board, rows, lambda _, at: not at.known.allows(fact), DEEPEST)
        return ClueResult(told=tuple(told), clue=clue, wrong_note=wrong)
    records = []
    for text in told:
        record = parse_record(board, rows, text)
        if record and all(evidence.proves(record.rows, evidence.codes(f)) for f in record.facts):
            records.append(text)
            for fact in record.facts:
                yield from known.learn(fact, record.rows)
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


def _wrong_note(position: Position, notes: Notes) -> Work[Mark | None]:
    """One that every code left goes against. Naming a merely unproven one would tell a secret."""
    board, evidence = position.board, position.evidence
    for place in range(0 if notes.is_empty else board.cells + 1):
        for symbol in board.digits:
            state = notes.state(place, symbol)
            if state != OPEN:
                if not evidence.candidates & evidence.codes(
                    fact_of_mark(board, place, symbol, state)
                ):
                    return place, symbol, state
                yield None
    return None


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
    board: Board, rows: Sequence[Row], is_wanted: Callable[[Clue, Position], bool], depth: int
) -> Work[Clue | None]:
    reasoner = Reasoner(board, rows)

    def search() -> Work[Clue | None]:
        while reasoner.position.evidence.candidates:
            clue = yield from reasoner.deduce(depth)
            if not clue or is_wanted(clue, reasoner.position):
                return clue
        return None

    yield from reasoner.position.read()
    return (yield from within(by_size(board, _PATIENCE), search()))
