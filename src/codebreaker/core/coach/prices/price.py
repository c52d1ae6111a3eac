"""What one guess cost against perfect play, and the verdict on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.hint import read_hint
from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.coach.prices.split import Split, read_split
from codebreaker.core.compat import Value
from codebreaker.core.rules.modes import POINTS_PER_GUESS

if TYPE_CHECKING:
    from typing import Literal

    from codebreaker.core.protocol import Answer
    from codebreaker.core.rules.board import Board, Row

    Verdict = Literal["best", "good", "fair", "weak", "wasted"]

GOOD_COST = Ratio(20, 100)
FAIR_COST = Ratio(45, 100)
_SURELY_FAIR = Ratio(30, 100)


class Price(Value):
    played: Split
    better: Split  # the guess to play in its place: the played one, if that is Best
    codes: int  # the candidates before the guess
    left: int  # those after it: 0 after a win
    least: int  # the total of the best guess
    total: int  # the total of this one
    exact: bool  # else `least` and `total` are estimates
    guesses_left: int | None  # that the game allowed, this one included; None for no limit

    @property
    def is_last(self) -> bool:
        return self.guesses_left == 1

    @property
    def cost(self) -> Ratio:
        """From 0 to 1. It takes no account of the limit on guesses."""
        return Ratio(self.total - self.least, self.codes)

    @property
    def charge(self) -> Ratio:
        """The cost that the player is told of. A last guess can do no more than try to win."""
        return Ratio(0) if self.is_last and self.played.can_win else self.cost

    @property
    def missed_certain_win(self) -> bool:
        """With two guesses left, it risked a loss that another guess did not."""
        return self.guesses_left == 2 and self.better.worst == 1 < self.played.worst

    @property
    def verdict(self) -> Verdict:
        if self.is_last:
            return "best" if self.played.can_win else "weak"
        if len(self.played.classes) == 1 and not self.played.can_win:
            return "wasted"
        if self.missed_certain_win:
            return "weak"
        if self.total == self.least:
            return "best"
        cost = self.cost
        return "good" if cost <= GOOD_COST else "fair" if cost <= FAIR_COST else "weak"

    @property
    def is_costly(self) -> bool:
        return self.verdict != "best"

    @property
    def is_mistake(self) -> bool:
        """Worse than Good, and by more than an estimate could be wrong."""
        verdict = self.verdict
        is_doubtful = verdict == "fair" and not self.exact and self.cost <= _SURELY_FAIR
        return verdict not in ("best", "good") and not is_doubtful

    def points(self, multiplier: int = 1) -> int:
        """The charge in whole points. Only a guess that is charged nothing gets 0."""
        return max(self.charge.rounded(POINTS_PER_GUESS * multiplier), int(bool(self.charge)))


def priced(
    played: Split,
    advised: Split,
    left: int,
    total: int | None,
    least: int,
    exact: bool,
    guesses_left: int | None,
) -> Price:
    """From a search's totals. A guess that leaves the codes as they were needs none."""
    codes = played.codes
    wasted = least + codes  # No guess does worse than one that loses a guess for every code.
    total = wasted if total is None else min(total, wasted)
    price = Price(
        played=played,
        better=advised,
        codes=codes,
        left=left,
        least=min(least, total),  # An estimate may have overlooked the played guess.
        total=total,
        exact=exact,
        guesses_left=guesses_left,
    )
    return price if price.is_costly else price.replace(better=played)


class Turn(Price):
    """A price, with what the guess's pegs left."""

    rest: int  # the least total of those codes
    listed: tuple[str, ...]  # the codes themselves, if they are few


def read_turn(board: Board, row: Row, answer: Answer, guesses_left: int | None = None) -> Turn:
    found = answer["played"]
    assert found
    split, hint = read_split(board, found["split"]), read_hint(board, answer, guesses_left)
    left = split.left_by(row[1])
    price = priced(split, hint, left, found["total"], answer["least"], hint.exact, guesses_left)
    listed = tuple(board.code_at(index) for index in found["left"])
    return Turn(rest=found["rest"], listed=listed, **price.__dict__)
