"""What one guess cost against perfect play, and the verdict on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.coach.prices.split import Split, certain_win, read_split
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
    codes: int  # the candidates before the guess
    left: int  # those after it: 0 after a win
    least: int  # the total of the best guess
    total: int  # the total of this one
    exact: bool  # else `least` and `total` are estimates
    guesses_left: int | None  # that the game allowed, this one included; None for no limit
    missed_certain_win: bool = False  # with two guesses left, it risked a loss that another did not

    @property
    def is_last(self) -> bool:
        return self.guesses_left == 1

    @property
    def cost(self) -> Ratio:
        """From 0 to 1. It takes no account of the limit on guesses."""
        return Ratio(self.total - self.least, self.codes)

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
        """The cost in whole points. Only a guess that costs nothing gets 0."""
        return max(self.cost.rounded(POINTS_PER_GUESS * multiplier), int(self.total > self.least))


def priced(
    played: Split,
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
    return Price(
        played=played,
        codes=codes,
        left=left,
        least=min(least, total),  # An estimate may have overlooked the played guess.
        total=total,
        exact=exact,
        guesses_left=guesses_left,
    )


class Turn(Price):
    """A price, with the guesses to set beside the played one."""

    better: Split  # a guess that costs 0: the played one, if it does
    winner: str  # a code that could have won, which is what the last guess needs
    narrowest: Split  # the choice of the `expected` method, which looks one move ahead
    rest: int  # the least total of the codes left after it
    listed: tuple[str, ...]  # the codes left after it, if they are few


def read_price(board: Board, row: Row, answer: Answer, guesses_left: int | None = None) -> Price:
    found = answer["played"]
    assert found
    split, is_exact = read_split(board, found["split"]), answer["method"] == "exact"
    left = split.left_by(row[1])
    price = priced(split, left, found["total"], answer["least"], is_exact, guesses_left)
    is_risk = guesses_left == 2 and split.worst > 1
    return (
        price.replace(missed_certain_win=True) if is_risk and certain_win(board, answer) else price
    )


def read_turn(board: Board, row: Row, answer: Answer, guesses_left: int | None = None) -> Turn:
    price, found = read_price(board, row, answer, guesses_left), answer["played"]
    assert found
    better = read_split(board, answer["best"]) if price.cost else price.played
    if price.missed_certain_win:
        better = read_split(board, answer["narrowest"])
    return Turn(
        better=better,
        winner=better.guess if better.can_win else board.code_at(answer["lowest"]["guess"]),
        narrowest=read_split(board, answer["narrowest"]),
        rest=found["rest"],
        listed=tuple(board.code_at(index) for index in found["left"]),
        **price.__dict__,
    )
