"""The price of a guess: how much it loses against perfect play."""

from dataclasses import dataclass

from codebreaker.core.coach.prices import price as model
from codebreaker.core.coach.prices.hint import Split, advised
from codebreaker.solver.appraisal import Appraiser
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.inputs import Row
from codebreaker.solver.methods import COSTS
from codebreaker.solver.one_move import OneMoveSearch
from codebreaker.solver.positions import candidates_after
from codebreaker.solver.progress import Meter


@dataclass(frozen=True, kw_only=True)
class Price:
    """A guess against perfect play. A total is the guesses summed over every code left."""

    guess: str
    cost: float  # the guesses that it loses on average: (total − least) / remaining
    better: str  # the guess to play in its place: this one, if its verdict is "best"
    exact: bool  # whether the totals are proven, and no estimates
    total: int  # the least total of any strategy that plays this guess next
    least: int  # the least total of any strategy
    remaining: int  # the codes left before the guess
    verdict: str  # "best", "good", "fair", "weak" or "wasted"


def public_price(price: model.Price) -> Price:
    return Price(
        guess=price.played.guess,
        cost=(price.total - price.least) / price.codes,
        better=price.better.guess,
        exact=price.exact,
        total=price.total,
        least=price.least,
        remaining=price.codes,
        verdict=price.verdict,
    )


class Pricer:
    """Prices guesses on one board."""

    def __init__(self, codes: Codes, meter: Meter) -> None:
        self.appraiser = Appraiser(codes, meter)
        self._codes = codes
        self._meter = meter

    def price(
        self, code: str, rows: list[Row], left: int, guesses_left: int | None, until: float
    ) -> model.Price:
        """Its price after the rows. Its pegs left `left` codes."""
        board = self._codes.board
        guess, candidates = board.index_of(code), candidates_after(rows, board)
        played = self._split(guess, candidates)
        appraisal = self.appraiser.appraise(rows, candidates, self._meter.part(until, 0.7))
        is_wasted = len(played.classes) == 1 and not played.can_win
        total, is_exact = (
            (None, appraisal.is_exact) if is_wasted else appraisal.total_of(guess, until)
        )
        self._meter.reach(until)

        better = advised(
            self._split(appraisal.best, candidates),
            self._split(candidates[0], candidates),
            self._certain_win(candidates) if guesses_left == 2 else None,
            guesses_left,
        )
        return model.priced(played, better, left, total, appraisal.least, is_exact, guesses_left)

    def _split(self, guess: int, candidates: Candidates) -> Split:
        board, classes = self._codes.board, self._codes.split(guess, candidates)
        sizes = [(self._codes.pegs_of(answer), len(codes)) for answer, codes in classes.items()]
        sizes += [((board.cells, 0), 1)] * (guess in candidates)
        return Split(guess=board.code_at(guess), classes=tuple(sizes))

    def _certain_win(self, candidates: Candidates) -> Split | None:
        """A guess whose pegs tell every code apart. If there is one, it leaves the fewest codes."""
        if len(candidates) > self._codes.win:  # more than there are answers
            return None
        guess = OneMoveSearch(self._codes, COSTS["expected"], self._meter).best(candidates)
        split = self._split(guess, candidates)
        return split if split.worst == 1 else None
