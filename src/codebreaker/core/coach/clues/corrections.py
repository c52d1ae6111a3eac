"""Notes that the rows go against, and the way from what has been shown to their contradiction."""

from collections.abc import Sequence
from typing import TypeAlias

from codebreaker.core.coach.clues.facts import (
    Fact,
    Mark,
    codes_where,
    fact_of_mark,
    marks_in,
    merged,
)
from codebreaker.core.coach.clues.knowledge import MOST_CLAUSES, Knowledge, Premise, rows_in
from codebreaker.core.coach.clues.reasoner import CORRECTED, Clue
from codebreaker.core.coach.clues.suppositions import (
    MOST_CASES,
    allowed_by,
    clauses_of,
    verdicts_on,
)
from codebreaker.core.compat import Value
from codebreaker.core.game.notes import Notes
from codebreaker.core.rules.board import Row

# A wrong note, or notes that cannot all be true; and the codes that would bear them out.
Doubt: TypeAlias = tuple[list[Mark], int]


class Trial(Value):
    """The codes that bear the notes out and fit some `rows`, tried against one more."""

    rows: list[int]
    count: int
    last: tuple[int, Row]
    verdict: str  # how they all give it the wrong pegs; empty if they do so in several ways
    is_solid_right: bool  # The verdict is of those that get its solid pegs right.
    cases: list[tuple[str, int, Row]]  # the codes, if they are few


class Correction(Value):
    """Its reason is a clue, or facts shown earlier, or a trial.

    With none of them, the notes go against each other.
    """

    marks: list[Mark]
    clue: Clue | None = None
    premises: Sequence[Fact] = ()
    trial: Trial | None = None

    @property
    def record(self) -> str:
        """Such as `wrong 2 6 out`, by which a saved game remembers that it had this help."""
        return CORRECTED + ";".join([f"{place} {s} {state}" for place, s, state in self.marks])


def doubts_about(known: Knowledge, notes: Notes) -> list[Doubt]:
    """Each wrong note; or else some that no code left bears out together, with none to spare.

    To name a note that is merely unproven would tell a secret.
    """
    board, marks = known.board, marks_in(known.board, notes)
    facts = [fact_of_mark(board, *mark) for mark in marks]
    noted = [Premise(fact, codes_where(board, fact), 0) for fact in facts]
    wrong = [
        ([mark], one.codes) for mark, one in zip(marks, noted) if not known.candidates & one.codes
    ]
    together = not wrong and known.premises_against(known.candidates, noted, len(noted))
    if not together:
        return wrong
    clashing = [mark for mark, one in zip(marks, noted) if one in together]
    return [(clashing, allowed_by(together, known.sets.everything))]


def correction_by_clue(clue: Clue, doubts: list[Doubt]) -> tuple[Correction, int] | None:
    """Of the first doubt that its facts alone go against; and the mask of the clues it needs."""
    facts = [Premise(fact, codes_where(clue.board, fact), 0) for fact in clue.facts]
    for marks, codes in doubts:
        if not allowed_by(facts, codes):
            return Correction(marks=marks, clue=clue), clue.needs
    return None


def correction_by_known(known: Knowledge, doubts: list[Doubt]) -> tuple[Correction, int] | None:
    """The same, of the first that a few known facts go against."""
    for marks, codes in doubts:
        premises = None if known.codes & codes else known.premises_against(codes, known.premises)
        if premises is not None and clauses_of(known, premises) <= MOST_CLAUSES:
            needs = 0
            for premise in premises:
                needs |= premise.clues
            facts = merged(known.board, [premise.fact for premise in premises])
            return Correction(marks=marks, premises=facts), needs
    return None


def trial_of(known: Knowledge, codes: int) -> Trial:
    """For codes of which none fits all the rows. It needs no technique, and no earlier fact."""
    alone = [1 << row for row, fitting in enumerate(known.by_row) if not fitting & codes]
    mask = alone[0] if alone else known.fewest_rows((1 << len(known.rows)) - 1, codes)
    without_row = {row: codes & known.fitting(mask ^ (1 << row)) for row in rows_in(mask)}
    count, last = min([(known.sets.count(left), row) for row, left in without_row.items()])
    left, given = without_row[last], known.rows[last]
    verdicts = verdicts_on(known.board, given)
    solid_right = left & verdicts[0][1] & verdicts[1][1]
    found = [(name, False) for name, escapes in verdicts if not left & escapes]
    found += [(name, True) for name, escapes in verdicts[2:] if not solid_right & escapes]
    verdict, is_solid_right = found[0] if found else ("", False)
    return Trial(
        rows=rows_in(mask ^ (1 << last)),
        count=count,
        last=(last, given),
        verdict=verdict,
        is_solid_right=is_solid_right,
        cases=[
            (code, last, given)
            for code in (known.sets.members(left) if count <= MOST_CASES else ())
        ],
    )
