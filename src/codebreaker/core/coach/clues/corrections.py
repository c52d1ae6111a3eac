"""Notes that the rows go against, and the way from what has been shown to their contradiction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import MOST_CLAUSES, premises_against
from codebreaker.core.coach.clues.evidence import rows_in
from codebreaker.core.coach.clues.facts import clauses_needed
from codebreaker.core.coach.clues.marks import fact_of_mark, marks_in
from codebreaker.core.coach.clues.reasons.cases import MOST_CASES
from codebreaker.core.coach.clues.reasons.verdicts import Verdicts
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.evidence import Evidence
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.knowledge import Premise
    from codebreaker.core.coach.clues.marks import Mark
    from codebreaker.core.coach.clues.position import Position
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.game.notes import Notes
    from codebreaker.core.rules.board import Row

    # A wrong note, or notes that cannot all be true; and the codes that would bear them out.
    Doubt = tuple[list[Mark], int]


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
        return "wrong " + ";".join([f"{place} {s} {state}" for place, s, state in self.marks])


def doubts_about(evidence: Evidence, notes: Notes) -> Work[list[Doubt]]:
    """Each wrong note; or else some that no code left bears out together, with none to spare.

    To name a note that is merely unproven would tell a secret.
    """
    noted: list[Doubt] = []
    for mark in marks_in(evidence.board, notes):
        noted.append(([mark], evidence.codes(fact_of_mark(evidence.board, *mark))))
        yield None
    wrong = [(marks, codes) for marks, codes in noted if not evidence.candidates & codes]
    if wrong:
        return wrong
    together: list[Mark] = []
    borne_out = evidence.sets.everything
    while evidence.candidates & borne_out:
        # The note that removes the last code is needed. Look again among those before it.
        left, earlier = evidence.candidates & borne_out, 0
        while left and earlier < len(noted):
            left &= noted[earlier][1]
            earlier += 1
        if left:
            return []
        marks, codes = noted[earlier - 1]
        together, borne_out, noted = marks + together, borne_out & codes, noted[: earlier - 1]
        yield None
    return [(together, borne_out)]


def refuted_by(evidence: Evidence, clue: Clue, doubts: list[Doubt]) -> list[Mark]:
    """The first of the doubted notes that the clue's facts alone go against."""
    allowed = evidence.sets.everything
    for fact in clue.facts:
        allowed &= evidence.codes(fact)
    return ([marks for marks, codes in doubts if not codes & allowed] + [[]])[0]


def refuted_by_known(
    position: Position, doubts: list[Doubt]
) -> Work[tuple[list[Mark], list[Premise]] | None]:
    """The first of the doubted notes that a few known facts go against, and those facts."""
    known = position.known
    for marks, codes in doubts:
        if not known.codes & codes:
            premises = yield from premises_against(codes, known.premises)
            facts = [premise.fact for premise in premises or ()]
            if premises is not None and clauses_needed(position.board, facts) <= MOST_CLAUSES:
                return marks, premises
    return None


def trial_of(position: Position, codes: int) -> Work[Trial]:
    """For codes of which none fits all the rows. It needs no technique, and no earlier fact."""
    evidence, sets = position.evidence, position.evidence.sets
    alone = [1 << row for row, fitting in enumerate(evidence.by_row) if not fitting & codes]
    mask = yield from evidence.fewest_rows(
        (alone + [evidence.all_rows])[0], sets.everything ^ codes
    )
    counts = []
    for row in rows_in(mask):
        counts.append((sets.count(codes & evidence.fitting(mask ^ (1 << row))), row))
        yield None
    count, last = min(counts)
    left, given = codes & evidence.fitting(mask ^ (1 << last)), evidence.rows[last]
    verdicts = yield from Verdicts(position).on(last)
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
        cases=[(code, last, given) for code in (sets.members(left) if count <= MOST_CASES else ())],
    )
