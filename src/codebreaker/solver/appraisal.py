"""Chooses how a position is valued: by proof, from the book, or by an estimate.

The page's `workers/appraisal.js` chooses alike, but on the largest boards proves fewer codes.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from codebreaker.core.coach.prices.questions import exact_up_to
from codebreaker.solver.book import Reply, book_of
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.deep import DeepSearch
from codebreaker.solver.estimates import Estimator
from codebreaker.solver.inputs import ALWAYS_PROVEN, Row
from codebreaker.solver.progress import Meter
from codebreaker.solver.symmetry import Symmetry


class Appraisal(NamedTuple):
    best: int
    least: int
    total_of: Callable[[int, float], tuple[int, bool]]  # a guess's total, and whether it is exact
    is_exact: bool


class Appraiser:
    """For one board. What one search has learnt serves the next."""

    def __init__(self, codes: Codes, meter: Meter) -> None:
        self._codes = codes
        self._meter = meter
        self._book = book_of(codes.board)
        self._symmetry = Symmetry(codes)
        self._exact_up_to = max(exact_up_to(codes.board), ALWAYS_PROVEN)

    def appraise(self, rows: list[Row], candidates: Candidates, until: float) -> Appraisal:
        book = self._book
        if len(candidates) <= self._exact_up_to:
            return self._proven(candidates, until)
        if book and len(candidates) == self._codes.board.size:
            return Appraisal(
                *book.best(), lambda guess, _: (book.total(guess), book.is_proven), book.is_proven
            )
        estimator = Estimator(self._codes, self._symmetry, candidates)
        if reply := self._reply(rows, len(candidates)):
            return _second_turn(estimator, reply)
        return Appraisal(*estimator.best(), lambda guess, _: (estimator.total(guess), False), False)

    def least(self, candidates: Candidates, until: float) -> int:
        """For the position in which a game ended, where no guess is to be named."""
        if len(candidates) <= self._exact_up_to:
            return self._proven(candidates, until).least
        return Estimator(self._codes, self._symmetry, candidates).quick_total()

    @cached_property
    def _search(self) -> DeepSearch:
        return DeepSearch(self._codes, None, self._meter)

    def _proven(self, candidates: Candidates, until: float) -> Appraisal:
        def total_of(guess: int, until: float) -> tuple[int, bool]:
            return self._search.total(guess, candidates, until=until), True

        best = self._search.best(candidates, self._meter.part(until, 0.9))
        return Appraisal(best, total_of(best, until)[0], total_of, True)

    def _reply(self, rows: list[Row], count: int) -> Reply | None:
        """The book has the position if one row alone leaves just these codes."""
        codes = self._codes
        for code, (solid, hollow) in rows:
            guess, answer = codes.board.index_of(code), codes.answer_of(solid, hollow)
            if self._book and codes.answers_to(guess).count(answer) == count:
                return self._book.reply(guess, answer)
        return None


def _second_turn(estimator: Estimator, reply: Reply) -> Appraisal:
    perfect = estimator.lowest_twins[reply.guesses].tolist()
    best = min(perfect)

    def total_of(guess: int, _: float) -> tuple[int, bool]:
        if estimator.lowest_twins[guess] in perfect:
            return reply.least, True
        # Estimates run high, so this one is set beside the estimate for the best guess.
        return reply.least + max(0, estimator.total(guess) - estimator.total(best)), False

    return Appraisal(best, reply.least, total_of, False)
