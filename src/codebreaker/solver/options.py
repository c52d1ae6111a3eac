"""The guesses worth trying in a position, likeliest first, each with a floor for its total."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.answers import Candidates, Codes
from codebreaker.solver.methods import Array
from codebreaker.solver.symmetry import Symmetry

Option = tuple[int, int]  # a floor, and its guess

_MARKS_MEMORY = 256 * 2**20
_EVERY_CODE = slice(None)
FEW = 2.5


class Options:
    """With a `width`, only that many guesses, no two of which make classes of the same sizes."""

    def __init__(self, codes: Codes, width: int | None) -> None:
        self._codes = codes
        self._width = width
        self._symmetry = Symmetry(codes)
        everything = np.arange(codes.board.size)
        openings = self._symmetry.distinct_guesses(everything).indices
        answers = np.flatnonzero(np.bincount(codes.answers_to(openings, _EVERY_CODE).ravel()))
        self.floors: list[int] = bounds.floors(len(answers) - 1, codes.board.size).tolist()
        self._estimates = bounds.estimates(codes.board.size)
        self._row_of = np.zeros(codes.win + 1, np.intp)
        self._row_of[answers] = range(len(answers))
        self._few = int(FEW * len(answers)) if len(answers) < 64 else 0
        if self._few:
            self._mark_of = np.zeros(codes.win + 1, np.min_scalar_type(1 << len(answers)))
            self._mark_of[answers] = [1 << row for row in range(len(answers))]
            self._mark_of[codes.win] *= 3
            rows = _MARKS_MEMORY // (self._mark_of.itemsize * codes.board.size)
            self._marks = lru_cache(rows)(self._mark_answers)
        self._rated = lru_cache(256)(self._rate)
        self._scores = lru_cache(32)(self._score)

    def floor(self, candidates: Candidates) -> int:
        count = len(candidates)
        if count > self._few:
            return int(self._rated(candidates)[0].min())
        if count <= 12 and self._codes.board.size > 2000:
            secrets = np.array(candidates)
            marks = self._mark_of.take(self._codes.answers_to(secrets, secrets))
            score = max(map(int.bit_count, np.bitwise_or.reduce(marks).tolist()))
            if score >= count:
                return 3 * count - score
        scores = self._scores(candidates)
        return 3 * count - int(scores[scores.argmax()])

    def under(self, candidates: Candidates, bound: list[int]) -> Iterator[Option]:
        if len(candidates) > self._few:
            floors, guesses = self._rated(candidates)
            hopeful = floors < bound[0]
            return zip(floors[hopeful].tolist(), guesses[hopeful].tolist(), strict=True)
        return islice(self._by_score(candidates, bound), self._width)

    def _by_score(self, candidates: Candidates, bound: list[int]) -> Iterator[Option]:
        scores, secrets = self._scores(candidates), np.array(candidates)
        for score in range(int(scores.max()), 1, -1):
            floor = 3 * len(candidates) - score
            if floor >= bound[0]:
                return
            guesses = np.flatnonzero(scores == score)
            if len(guesses) > 1:
                rows = self._row_of.take(self._codes.answers_to(guesses, secrets))
                cells = rows * len(guesses) + np.arange(len(guesses))[:, None]
                sizes = np.bincount(cells.ravel(), minlength=(self._row_of[-1] + 1) * len(guesses))
                guesses = guesses[self._order(sizes.reshape(-1, len(guesses)))]
            for guess in guesses.tolist():
                yield floor, guess

    def _score(self, candidates: Candidates) -> Array:
        first, second, *rest = map(self._marks, candidates)
        seen = first | second
        for marks in rest:
            seen |= marks
        scores: Array = np.bitwise_count(seen)
        return scores

    def _mark_answers(self, secret: int) -> Array:
        return self._mark_of.take(self._codes.answers_to(np.array([secret]), _EVERY_CODE)[0])

    def _rate(self, candidates: Candidates) -> tuple[Array, Array]:
        secrets = np.array(candidates)
        guesses = self._symmetry.distinct_guesses(secrets)
        sizes = guesses.class_sizes(secrets)
        branches = int((sizes[:-1] > 0).sum(axis=0, dtype=np.uint8).max())
        order = self._order(sizes)
        order = order[sizes[:, order].max(axis=0) < len(secrets)]
        floors = bounds.summed(bounds.floors(branches, self._codes.board.size), sizes[:, order])
        return len(secrets) + floors, guesses.indices[order]

    def _order(self, sizes: Array) -> Array:
        estimates = bounds.summed(self._estimates, sizes)
        if self._width is None:
            return estimates.argsort(kind="stable")
        pool = 16 * self._width
        while True:
            best = np.arange(len(estimates))
            if pool < len(estimates):
                best = np.flatnonzero(estimates <= np.partition(estimates, pool)[pool])
            distinct: dict[bytes, int] = {}
            for column in best[estimates[best].argsort(kind="stable")].tolist():
                distinct.setdefault(sizes[:, column].tobytes(), column)
                if len(distinct) == self._width:
                    break
            if len(distinct) == self._width or pool >= len(estimates):
                return np.array(list(distinct.values()))
            pool *= 16
