"""What one guess cost against perfect play, and the verdict on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.coach.prices.split import Split, read_split
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from typing import Any, Literal

    from codebreaker.core.coach.prices.questions import Answer
    from codebreaker.core.rules.board import Board, Row

    Verdict = Literal["best", "good", "fair", "weak", "wasted"]

GOOD_COST = Ratio(20, 100)
FAIR_COST = Ratio(45, 100)
POINTS_PER_GUESS = 100


class Price(Value):
    played: Split
    codes: int  # the candidates before the guess
    left: int  # those after it: 0 after a win
    least: int  # the total of the best guess
    total: int  # the total of this one
    rest: int  # the least total of the codes left
    exact: bool  # else `least` and `total` are estimates
    is_last: bool  # the game allowed no guess after it

    @property
    def cost(self) -> Ratio:
        """From 0 to 1. It takes no account of the limit on guesses."""
        return Ratio(self.total - self.least, self.codes)

    @property
    def verdict(self) -> Verdict:
        if self.is_last:
            return "best" if self.played.can_win else "weak"
        if self.total == self.least:
            return "best"
        if len(self.played.classes) == 1:
            return "wasted"
        cost = self.cost
        return "good" if cost <= GOOD_COST else "fair" if cost <= FAIR_COST else "weak"

    @property
    def is_costly(self) -> bool:
        return self.verdict != "best"

    def points(self, multiplier: int = 1) -> int:
        """The cost in whole points. Only a guess that costs nothing gets 0."""
        return max(self.cost.rounded(POINTS_PER_GUESS * multiplier), int(self.total > self.least))


class Turn(Price):
    """A price, with the guesses to set beside the played one."""

    better: Split  # a guess that costs 0: the played one, if it does
    winner: str  # a code that could have won, which is what the last guess needs
    narrowest: Split  # the choice of the `expected` method, which looks one move ahead
    listed: tuple[str, ...]  # the codes left after it, if they are few


def read_price(board: Board, played: Row, answer: Answer, is_last: bool = False) -> Price:
    return Price(**_price_fields(board, played, answer, is_last))


def read_turn(board: Board, played: Row, answer: Answer, is_last: bool = False) -> Turn:
    return Turn(
        better=read_split(board, answer["better"]),
        winner=board.code_at(answer["winner"]),
        narrowest=read_split(board, answer["narrowest"]),
        listed=tuple(board.code_at(index) for index in answer["listed"]),
        **_price_fields(board, played, answer, is_last),
    )


def _price_fields(board: Board, played: Row, answer: Answer, is_last: bool) -> dict[str, Any]:
    split = read_split(board, answer["played"])
    return {
        "played": split,
        "codes": answer["codes"],
        "left": split.left_by(played[1]),
        "least": answer["least"],
        "total": answer["total"],
        "rest": answer["rest"],
        "exact": answer["method"] == "exact",
        "is_last": is_last,
    }
