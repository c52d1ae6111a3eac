"""The guess to play next, and how a guess splits the codes."""

from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.compat import Value
from codebreaker.core.protocol import Answer, Classes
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


class Hint(Split):
    exact: bool  # perfect play, rather than a look ahead
    sampled: bool  # the guesses were sifted against a sample of the candidates


def advised(best: Split, lowest: Split, certain: Split | None, guesses_left: int | None) -> Split:
    """The search's best guess, unless the limit on guesses calls for another.

    `lowest` is the lowest code left, and `certain` a guess whose pegs tell every code apart.
    """
    if guesses_left == 1 and not best.can_win:
        return lowest
    if guesses_left == 2 and best.worst > 1 and certain:
        return certain
    return best


def read_hint(board: Board, answer: Answer, guesses_left: int | None = None) -> Hint:
    best, lowest = read_split(board, answer["best"]), read_split(board, answer["lowest"])
    certain = read_split(board, answer["certain"]) if answer["certain"] else None
    split = advised(best, lowest, certain, guesses_left)
    return Hint(
        guess=split.guess,
        classes=split.classes,
        exact=answer["method"] == "exact",
        sampled=answer["method"] == "sampled",
    )
