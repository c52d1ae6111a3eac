"""What a guess cost against perfect play, and a whole game as skill and luck.

For any game, exactly: mean + costs − luck = guesses + still_needed.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from codebreaker.core.coach.prices.hint import Split, read_hint, read_split
from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.compat import Value
from codebreaker.core.protocol import Answer
from codebreaker.core.rules.board import Board, InvalidInputError, Row
from codebreaker.core.rules.modes import POINTS_PER_GUESS

Verdict: TypeAlias = Literal["best", "good", "fair", "weak", "wasted"]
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


class Story(Value):
    prices: tuple[Price, ...]
    mean: Ratio  # the guesses that perfect play averages on the board
    costs: Ratio
    luck_by_turn: tuple[Ratio, ...]  # above 0 where the pegs saved guesses
    luck: Ratio
    still_needed: Ratio  # what perfect play would average from where the game ended: 0 if won

    @property
    def guesses(self) -> int:
        return len(self.prices)

    @property
    def exact(self) -> bool:
        return all(price.exact for price in self.prices)

    @property
    def accuracy(self) -> int:
        """From 0 to 100: the share of the guesses that perfect play would need of these choices."""
        mean, spent = self.mean, self.mean + self.costs
        return Ratio(
            mean.numerator * spent.denominator, mean.denominator * spent.numerator
        ).rounded(100)

    def rounded_turns(self, scale: int) -> list[tuple[int, int]]:
        """Each guess's cost and luck, times `scale`. Luck takes up the rounding here too."""
        means = [Ratio(price.least, price.codes) for price in self.prices] + [self.still_needed]
        before = [mean.rounded(scale) for mean in means]
        costs = [price.cost.rounded(scale) for price in self.prices]
        return [(cost, before[n] + cost - scale - before[n + 1]) for n, cost in enumerate(costs)]


def tell_story(prices: Sequence[Price], rest: int) -> Story:
    """From the prices of a game's guesses so far, and the least total of the codes they leave.

    Raises InvalidInputError if there are no guesses.
    """
    if not prices:
        raise InvalidInputError("A story needs a guess.")
    # A position's mean comes from the turn that was played in it, so that estimates cancel too.
    means = [Ratio(price.least, price.codes) for price in prices]
    means.append(Ratio(rest, prices[-1].left or 1))
    luck = tuple(
        Ratio(price.total - price.codes, price.codes) - after
        for price, after in zip(prices, means[1:])
    )
    return Story(
        prices=tuple(prices),
        mean=means[0],
        costs=sum((price.cost for price in prices), Ratio(0)),
        luck_by_turn=luck,
        luck=sum(luck, Ratio(0)),
        still_needed=means[-1],
    )
