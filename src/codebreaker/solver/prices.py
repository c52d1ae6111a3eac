"""The price of a guess: how much it loses against perfect play."""

from dataclasses import dataclass

import numpy as np

from codebreaker.core.coach.prices import price as model
from codebreaker.core.coach.prices.split import Split
from codebreaker.solver import bounds
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.deep import DeepSearch
from codebreaker.solver.guesses import Guesses
from codebreaker.solver.inputs import is_provable, is_searchable
from codebreaker.solver.methods import COSTS
from codebreaker.solver.one_move import OneMoveSearch
from codebreaker.solver.progress import Meter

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


def public_price(price: model.Price, better: str) -> Price:
    return Price(
        guess=price.played.guess,
        cost=(price.total - price.least) / price.codes,
        better=better,
        exact=price.exact,
        total=price.total,
        least=price.least,
        remaining=price.codes,
        verdict=price.verdict,
    )


class Pricer:
    """Prices guesses on one board. What one search has learnt serves the next."""

    def __init__(self, codes: Codes, meter: Meter) -> None:
        self._codes = codes
        self._meter = meter
        self._searches: dict[int | None, DeepSearch] = {}

    def price(
        self, guess: int, candidates: Candidates, left: int, guesses_left: int | None, until: float
    ) -> tuple[model.Price, str]:
        """Its price, and a guess that costs nothing. `left` are the codes that its pegs left."""
        board, classes = self._codes.board, self._codes.split(guess, candidates)
        best, least = self.best(candidates, self._meter.part(until, 0.7))
        is_wasted = list(classes.values()) == [candidates]
        total = None if is_wasted else self._total(guess, candidates, until)
        self._meter.reach(until)
        sizes = [(self._codes.pegs_of(answer), len(codes)) for answer, codes in classes.items()]
        sizes += [((board.cells, 0), 1)] * (guess in candidates)
        split = Split(guess=board.code_at(guess), classes=tuple(sizes))
        is_exact = is_provable(board, len(candidates))
        price = model.priced(split, left, total, least, is_exact, guesses_left)
        if (
            guesses_left == 2
            and split.worst > 1
            and (certain := self._certain_win(candidates)) is not None
        ):
            return price.replace(missed_certain_win=True), board.code_at(certain)
        return price, board.code_at(best if price.cost else guess)

    def best(self, candidates: Candidates, until: float) -> tuple[int, int]:
        """The best guess that the search finds, and its total."""
        best = self._search(candidates).best(candidates, self._meter.part(until, 0.9))
        return best, self._total(best, candidates, until)

    def _certain_win(self, candidates: Candidates) -> int | None:
        """A guess whose pegs tell every code apart."""
        if len(candidates) > self._codes.win:  # more than there are answers
            return None
        guess = OneMoveSearch(self._codes, COSTS["expected"], self._meter).best(candidates)
        return (
            guess
            if all(len(c) == 1 for c in self._codes.split(guess, candidates).values())
            else None
        )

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
