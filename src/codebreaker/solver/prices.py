"""The price of a guess: how much it loses against perfect play."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.deep import DeepSearch
from codebreaker.solver.guesses import Guesses
from codebreaker.solver.inputs import is_provable, is_searchable
from codebreaker.solver.progress import Meter

_GOOD, _FAIR = Fraction("0.2"), Fraction("0.45")
# While the candidates times the board's codes are no more, an estimate can afford to try more.
_QUICK_PAIRS, _QUICK_WIDTH = 2**24, 3


@dataclass(frozen=True, kw_only=True)
class Price:
    """A guess against perfect play. A total is the guesses summed over every code left."""

    guess: str
    cost: float  # the guesses that it loses on average: (total − least) / remaining
    better: str  # a guess that costs nothing: this one, if it does
    exact: bool  # whether the totals are proven, and no estimates
    total: int  # the least total of any strategy that plays this guess next
    least: int  # the least total of any strategy
    remaining: int  # the codes left before the guess
    verdict: str  # "best", "good", "fair", "weak" or "wasted"


class Pricer:
    """Prices guesses on one board. What one search has learnt serves the next."""

    def __init__(self, codes: Codes, meter: Meter) -> None:
        self._codes = codes
        self._meter = meter
        self._searches: dict[int | None, DeepSearch] = {}

    def price(self, guess: int, candidates: Candidates, is_last: bool, until: float) -> Price:
        board, count = self._codes.board, len(candidates)
        best, least = self.best(candidates, self._meter.part(until, 0.7))
        is_wasted = list(self._codes.split(guess, candidates).values()) == [candidates]
        total = count + least if is_wasted else self._total(guess, candidates, until)
        self._meter.reach(until)
        least = min(least, total)  # An estimate may have overlooked the player's guess.
        if is_last:
            verdict = "best" if guess in candidates else "weak"
        else:
            verdict = "wasted" if is_wasted else _verdict(Fraction(total - least, count))
        return Price(
            guess=board.code_at(guess),
            cost=(total - least) / count,
            better=board.code_at(guess if total == least else best),
            exact=is_provable(board, count),
            total=total,
            least=least,
            remaining=count,
            verdict=verdict,
        )

    def best(self, candidates: Candidates, until: float) -> tuple[int, int]:
        """The best guess that the search finds, and its total."""
        best = self._search(candidates).best(candidates, self._meter.part(until, 0.9))
        return best, self._total(best, candidates, until)

    def _total(self, guess: int, candidates: Candidates, until: float) -> int:
        board = self._codes.board
        if is_searchable(board, len(candidates)):
            return self._search(candidates).total(guess, candidates, until=until)
        sizes = Guesses(self._codes, np.array([guess])).class_sizes(np.array(candidates))
        estimate = int(bounds.summed(bounds.estimates(board.size), sizes)[0])
        return len(candidates) + estimate // bounds.ESTIMATE_UNIT

    def _search(self, candidates: Candidates) -> DeepSearch:
        board, width = self._codes.board, None
        if not is_provable(board, len(candidates)):
            width = _QUICK_WIDTH if len(candidates) * board.size <= _QUICK_PAIRS else 1
        if width not in self._searches:
            self._searches[width] = DeepSearch(self._codes, width, self._meter)
        return self._searches[width]


def _verdict(cost: Fraction) -> str:
    return "best" if not cost else "good" if cost <= _GOOD else "fair" if cost <= _FAIR else "weak"
