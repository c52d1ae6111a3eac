"""The next clue for a player, and the clue that a guess ignored.

Both are generators that yield None between slices of work, and their result last.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.clue import parse_record
from codebreaker.core.coach.clues.facts import not_in_cell, without
from codebreaker.core.coach.clues.kinds import DEEPEST
from codebreaker.core.coach.clues.outlook import outlook
from codebreaker.core.coach.clues.reasoner import Reasoner
from codebreaker.core.coach.clues.slices import by_size, sliced, within
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.evidence import Evidence
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.outlook import Outlook
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.rules.board import Board, Row

# A review may follow many clues before one that was ignored. It gives up after so many steps.
_REVIEW_PATIENCE = (6000, 800, 200)


class ClueResult(Value):
    """Either a clue or an outlook. Save `told`, and pass it in when asking again."""

    told: tuple[str, ...]
    clue: Clue | None = None
    outlook: Outlook | None = None


class MissedClue(Value):
    clue: Clue | None


def next_clue(
    board: Board,
    rows: Sequence[Row],
    told: Sequence[str] = (),
    crossed: str = "",
    cell_marks: Sequence[str] = (),
) -> Iterator[ClueResult | None]:
    """The simplest clue that is neither told nor marked.

    `crossed` is the symbols crossed out everywhere, and `cell_marks` those in each cell. A told
    record that cannot be read, or that its rows do not prove, is dropped.
    """
    marks = list(cell_marks) + [""] * board.cells
    return sliced(
        board, _next_result(board, rows, told, [crossed + m for m in marks[: board.cells]])
    )


def ignored_clue(board: Board, rows: Sequence[Row], guess: str) -> Iterator[MissedClue | None]:
    """The first of the rows' clues that the guess goes against, short of counting codes."""
    return sliced(board, _missed_clue(board, rows, guess))


def _next_result(
    board: Board, rows: Sequence[Row], told: Sequence[str], marks: list[str]
) -> Work[ClueResult]:
    reasoner = Reasoner(board, rows)
    position, evidence = reasoner.position, reasoner.position.evidence
    yield from evidence.read()
    records = []
    if evidence.candidates:
        yield from position.known.learn_the_obvious()
        for record in told:
            parsed = parse_record(board, rows, record)
            if parsed and evidence.proves(parsed[1], evidence.codes(parsed[0])):
                records.append(record)
                yield from position.known.learn(*parsed)
    while evidence.candidates:
        clue = yield from reasoner.deduce()
        if not clue:
            break
        # A clue that the player has marked is passed over, but later ones may build on it.
        is_given = not _is_marked(evidence, clue.fact, marks)
        records.append(clue.record(is_given))
        if is_given:
            return ClueResult(told=tuple(records), clue=clue)
    standing = yield from outlook(evidence)
    return ClueResult(told=tuple(records), outlook=standing)


def _is_marked(evidence: Evidence, fact: Fact, marks: list[str]) -> bool:
    board = evidence.board
    if fact.cell is not None:
        return not without(board.digits, fact.symbols + marks[fact.cell])
    if fact.counts == "0":
        return not any(without(fact.symbols, marked) for marked in marks)
    unmarked = evidence.sets.everything
    for cell, marked in enumerate(marks):
        if marked:
            unmarked &= evidence.codes(not_in_cell(board, cell, marked))
    return bool(unmarked) and unmarked & evidence.codes(fact) == unmarked


def _missed_clue(board: Board, rows: Sequence[Row], guess: str) -> Work[MissedClue]:
    reasoner = Reasoner(board, rows)
    position = reasoner.position
    yield from position.read()
    candidates = position.evidence.candidates
    if not candidates or candidates >> board.index_of(guess) & 1:
        return MissedClue(clue=None)
    clue = yield from within(by_size(board, _REVIEW_PATIENCE), _broken(reasoner, guess))
    return MissedClue(clue=clue)


def _broken(reasoner: Reasoner, guess: str) -> Work[Clue | None]:
    while True:
        clue = yield from reasoner.deduce(DEEPEST - 1)
        if not (clue and clue.fact.is_true_of(guess)):
            return clue
