"""How a guess splits the candidates into classes, by the pegs that it would get."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from codebreaker.core.protocol import Classes
    from codebreaker.core.rules.board import Board, Feedback


class Split(Value):
    guess: str
    classes: tuple[tuple[Feedback, int], ...]  # none empty; by solid pegs, then hollow, ascending

    @property
    def codes(self) -> int:
        return sum(size for _, size in self.classes)

    @property
    def can_win(self) -> bool:
        return self.classes[-1][0][0] == len(self.guess)

    @property
    def worst(self) -> int:
        """The size of the largest class."""
        return max(size for _, size in self.classes)

    @property
    def expected(self) -> Ratio:
        """The mean number of codes left afterwards, a win leaving none."""
        return Ratio(sum(size * size for _, size in self.classes) - self.can_win, self.codes)

    def left_by(self, pegs: Feedback) -> int:
        """How many codes those pegs leave, a win leaving none."""
        return 0 if pegs[0] == len(self.guess) else dict(self.classes).get(pegs, 0)


def read_split(board: Board, found: Classes) -> Split:
    classes = tuple(((solid, hollow), size) for solid, hollow, size in found["classes"])
    return Split(guess=board.code_at(found["guess"]), classes=classes)
