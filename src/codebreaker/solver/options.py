"""The guesses worth trying in a position, the likeliest first, each with a floor for its total."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.answer_bits import MAX_ANSWERS, AnswerBits
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.memory import remembering
from codebreaker.solver.methods import Array
from codebreaker.solver.sieve import raised_floors
from codebreaker.solver.symmetry import Symmetry

Option = tuple[int, int]  # a floor, and its guess

# With more candidates than this for each class, counting the classes makes too low a floor.
_CROWDED = 2.5
_WORTH_SIEVING = 8  # guesses
_MOST_SIEVED = 400  # candidates. The classes of more are too large for a score to say much
_SIEVED_FROM = (1, 24)  # places in the order of guesses: the earlier ones bring the bound down
_RATED_COLUMNS = 2**18  # how many ratings of a guess are kept, from a first look to the search


class _Rated(NamedTuple):
    """Some guesses, and a column of class sizes and a floor for each."""

    guesses: Array
    sizes: Array
    floors: Array
    table: Array  # a floor for a class of these candidates, by its size


class Options:
    """With a `width`, only so many guesses, no two of which make classes of the same sizes.

    Which ones they are depends on the candidates alone, and a greater width only adds to them.
    """

    def __init__(self, codes: Codes, symmetry: Symmetry, width: int | None) -> None:
        self._codes = codes
        self._symmetry = symmetry
        self._width = width
        everything = np.arange(codes.board.size)
        openings = symmetry.distinct_guesses(everything).indices
        answers = np.flatnonzero(np.bincount(codes.answers_between(openings, everything).ravel()))
        self.floor_by_size: list[int] = bounds.floors(len(answers) - 1, codes.board.size).tolist()
        # By answer: its place among those that this board can give.
        self._row_of = np.zeros(codes.win + 1, np.intp)
        self._row_of[answers] = range(len(answers))
        # By answer: its row in `Guesses.class_sizes`.
        self._class_of = np.zeros(codes.win + 1, np.uint8)
        self._class_of[
            [codes.answer_of(solid, total - solid) for solid, total in codes.answers]
        ] = range(len(codes.answers))
        self._bits = AnswerBits(codes, answers) if len(answers) <= MAX_ANSWERS else None
        self._few = _CROWDED * len(answers)
        columns = min(width or codes.board.size, codes.board.size)
        self._rated = remembering(self._rate, max(32, _RATED_COLUMNS // columns))

    def floor(self, candidates: Candidates) -> int:
        """The lowest floor of any option. One of 2n or less is sure to be reached."""
        if score := self._telling_score(candidates):
            return 3 * len(candidates) - score
        return int(self._rated(candidates).floors.min())

    def below(self, candidates: Candidates, bound: Callable[[], int]) -> Iterator[Option]:
        """The options whose floor is below `bound()`, which may fall while they are tried."""
        options: Iterator[Option]
        if self._bits and self._telling_score(candidates):
            options = islice(self._by_score(candidates, self._bits, bound), self._width)
        else:
            options = self._by_estimate(candidates, bound)
        return (option for option in options if option[0] < bound())

    def _telling_score(self, candidates: Candidates) -> int:
        """The best score of any guess; or 0, if scores say too little about these candidates."""
        if not self._bits or len(candidates) > self._few:
            return 0
        score = self._bits.best_score(candidates)
        return score if len(candidates) <= _CROWDED * score else 0

    def _by_score(
        self, candidates: Candidates, bits: AnswerBits, bound: Callable[[], int]
    ) -> Iterator[Option]:
        scores, secrets = bits.scores(candidates), np.array(candidates)
        for score in range(int(scores.max()), 1, -1):  # A score of 1 is a wasted guess.
            floor = 3 * len(candidates) - score
            if floor >= bound():
                return
            guesses = np.flatnonzero(scores == score)
            if len(guesses) > 1:
                guesses = guesses[self._likeliest(guesses, self._class_sizes(guesses, secrets))]
            for guess in guesses.tolist():
                yield floor, guess

    def _by_estimate(self, candidates: Candidates, bound: Callable[[], int]) -> Iterator[Option]:
        guesses, sizes, floors, table = self._rated(candidates)
        hopeful = np.flatnonzero(floors < bound())
        if self._width is None:
            hopeful = hopeful[self._likeliest(guesses[hopeful], sizes.take(hopeful, axis=1))]
        bits = self._bits if self._width is None and len(candidates) <= _MOST_SIEVED else None
        rows = cache(lambda: bits.rows(candidates)) if bits else None
        for some in np.split(hopeful, _SIEVED_FROM):
            some = some[floors[some] < bound()]
            raised = floors[some]
            if rows and len(some) >= _WORTH_SIEVING:
                answers = self._codes.answers_between(guesses[some], np.array(candidates))
                raised = raised_floors(
                    rows(), self._class_of.take(answers), sizes.take(some, axis=1), table, bound()
                )
            yield from zip(raised.tolist(), guesses[some].tolist(), strict=True)

    def _rate(self, candidates: Candidates) -> _Rated:
        secrets, count = np.array(candidates), len(candidates)
        distinct = self._symmetry.distinct_guesses(secrets)
        guesses, sizes = distinct.indices, distinct.class_sizes(secrets)
        # No guess makes more classes of a part of the candidates than of them all.
        branches = int((sizes[:-1] > 0).sum(axis=0, dtype=np.uint8).max())
        if self._width is not None:
            kept = self._likeliest(guesses, sizes)
            guesses, sizes = guesses[kept], sizes[:, kept]
        table = bounds.floors(branches, self._codes.board.size)
        floors = count + bounds.summed(table, sizes)
        floors[sizes.max(axis=0) == count] = bounds.UNREACHABLE  # It would tell nothing.
        return _Rated(guesses, sizes, floors, table)

    def _class_sizes(self, guesses: Array, secrets: Array) -> Array:
        """Like `Guesses.class_sizes`, but quicker for a few guesses and a few secrets."""
        rows = self._row_of.take(self._codes.answers_between(guesses, secrets))
        slots = rows * len(guesses) + np.arange(len(guesses))[:, None]
        sizes = np.bincount(slots.ravel(), minlength=(self._row_of[-1] + 1) * len(guesses))
        return sizes.reshape(-1, len(guesses))

    def _likeliest(self, guesses: Array, sizes: Array) -> Array:
        """The columns to try, by their estimated totals, and then by the lower guess."""
        size = self._codes.board.size
        ranks = bounds.summed(bounds.estimates(size), sizes).astype(np.int64) * size + guesses
        if self._width is None:
            return ranks.argsort()
        distinct: dict[bytes, int] = {}
        for column in _ascending(ranks, 8 * self._width):
            distinct.setdefault(sizes[:, column].tobytes(), column)
            if len(distinct) == self._width:
                break
        return np.array(list(distinct.values()))


def _ascending(values: Array, likely_needed: int) -> Iterator[int]:
    """An `argsort` that sorts most of the values only if they are asked for."""
    rank = min(likely_needed, len(values) - 1)
    is_low = values <= np.partition(values, rank)[rank]
    for part in (is_low, ~is_low):
        indices = np.flatnonzero(part)
        yield from indices[values[indices].argsort()].tolist()
