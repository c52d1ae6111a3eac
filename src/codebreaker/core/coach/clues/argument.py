"""What a reason offers, and the test that makes a clue of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.evidence import rows_in

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from codebreaker.core.coach.clues.evidence import Evidence
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.knowledge import Premise
    from codebreaker.core.coach.clues.slices import Work

MOST_CLAUSES = 3  # A sentence that recalls more than this is too long to follow.
_MOST_PREMISES = 7


class Argument:
    """`fact` follows from the `cited` rows and the premises. `details` are for its sentence."""

    def __init__(
        self, fact: Fact, cited: Sequence[int], premises: Sequence[Premise] = (), **details: Any
    ) -> None:
        self.fact = fact
        self.cited = cited
        self.premises = premises
        self.details = details


if TYPE_CHECKING:
    Arguments = Iterator[Argument | None]


def rows_needed(
    evidence: Evidence, fact: Fact, cited: Sequence[int], premises: Sequence[Premise]
) -> Work[int]:
    """The mask of rows behind an argument; or 0 if the fact holds without one that it leans on."""
    named = mask = sum([1 << row for row in cited])
    for premise in premises:
        mask |= premise.rows
    codes = evidence.codes(fact)
    for row in reversed(rows_in(mask)):
        rest = mask ^ (1 << row)
        if evidence.proves(rest, codes):
            if named >> row & 1 or not all(evidence.proves(rest, p.codes) for p in premises):
                return 0
            mask = rest
        yield None
    return mask


def premises_against(codes: int, premises: list[Premise]) -> Work[list[Premise] | None]:
    """A few premises that together rule out all the codes, with none to spare; or None.

    The premise that removes the last code is needed. Take it, and look again among those before.
    """
    needed: list[Premise] = []
    while codes:
        left, earlier = codes, []
        for premise in premises:
            earlier.append(premise)
            left &= premise.codes
            if not left:
                break
        if left or len(needed) == _MOST_PREMISES:
            return None
        needed.append(earlier.pop())
        codes &= needed[-1].codes
        premises = earlier
        yield None
    return needed
