"""A whole game as skill and luck: mean + costs − luck = guesses + still_needed, exactly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.compat import Value
from codebreaker.core.rules.errors import InvalidInputError

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.prices.price import Price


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
