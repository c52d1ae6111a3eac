"""A whole game against perfect play: what each choice cost, and what luck gave back."""

from dataclasses import dataclass, replace
from fractions import Fraction

from codebreaker.core.rules.modes import mode_for
from codebreaker.solver.codes import codes_of
from codebreaker.solver.inputs import Board, Row
from codebreaker.solver.positions import candidates_after
from codebreaker.solver.prices import Price, Pricer
from codebreaker.solver.progress import Meter, Progress


@dataclass(frozen=True, kw_only=True)
class Turn:
    price: Price
    is_last: bool  # whether the game's rules allow no guess after it
    mean: Fraction  # the guesses that perfect play needed, on average, before this one
    cost: Fraction
    mean_after: Fraction

    @property
    def luck(self) -> Fraction:
        return self.mean + self.cost - 1 - self.mean_after

    def rounded(self, places: int) -> "Turn":
        """Luck takes up the rounding, so that a game's figures still add up as they are shown."""
        return replace(
            self,
            mean=round(self.mean, places),
            cost=round(self.cost, places),
            mean_after=round(self.mean_after, places),
        )


def review(rows: list[Row], board: Board, progress: Progress | None = None) -> list[Turn]:
    """A turn for each checked row. Only the last may be a win. Raises NoCodeFitsError.

    A game of just as many rows as the page allows on that board has used its last guess.
    """
    left = candidates_after(rows, board)
    codes, meter = codes_of(board), Meter(progress, board.size)
    mode = mode_for(board.name)
    last = mode.guesses if mode and len(rows) == mode.guesses else None
    pricer, prices = Pricer(codes, meter), []
    for played, (guess, _) in enumerate(rows):
        candidates = candidates_after(rows[:played], board)
        is_last = played + 1 == last
        prices.append(pricer.price(board.index_of(guess), candidates, is_last, meter.part(1, 0.8)))
    is_won = rows[-1][1][0] == board.cells
    means = [Fraction(price.least, price.remaining) for price in prices]
    means.append(Fraction(0 if is_won else pricer.best(left, 1)[1], len(left)))
    meter.reach(1)
    return [
        Turn(
            price=price,
            is_last=number == last,
            mean=means[number - 1],
            cost=Fraction(price.total - price.least, price.remaining),
            mean_after=means[number],
        )
        for number, price in enumerate(prices, 1)
    ]
