"""What a technique offers, and the premises that it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.knowledge import Premise
    from codebreaker.core.coach.clues.slices import Work

MOST_CLAUSES = 3  # A sentence that recalls more than this is too long to follow.
_MOST_PREMISES = 7


class Argument:
    """The `facts` follow from the `cited` rows and the premises. `details` are for its sentence."""

    def __init__(
        self,
        facts: list[Fact],
        cited: Sequence[int],
        premises: Sequence[Premise] = (),
        **details: Any,
    ) -> None:
        self.facts = facts
        self.cited = cited
        self.premises = premises
        self.details = details


if TYPE_CHECKING:
    Arguments = Iterator[Argument | None]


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
