"""Totals where a proof is out of reach: the most promising guesses, each played against every code.

An estimate is the total of a real strategy, so it is never under the least. The page's
`workers/lookahead.js` makes the same choices, so that a guess gets the same verdict in both.
"""

from functools import cached_property

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.guesses import Guesses, guesses_among
from codebreaker.solver.methods import Array
from codebreaker.solver.symmetry import Symmetry

_RATED_PAIRS = 300_000_000  # of a guess and a code. Past this, guesses are first sifted on a sample
_SIFTED = 200  # guesses that are then rated against every code
_SHORTLIST = 3, 12  # the fewest and the most guesses to play out
_PLAYED_OUT = 6000  # within those: guesses × codes left
_POOL = 24, 4096  # the fewest and the most guesses that a later turn chooses from
_POOL_PAIRS = 1_500_000  # within those: pool × shortlist × codes left
_UNIT = 256  # parts of a guess, in a rough total
_GOLDEN_RATIO = 0x9E3779B1  # of 2³². Its multiples scatter evenly


class Estimator:
    """For one position. `effort` multiplies the work on later turns."""

    def __init__(
        self, codes: Codes, symmetry: Symmetry, candidates: Candidates, effort: int = 1
    ) -> None:
        self._codes = codes
        self._symmetry = symmetry
        self._secrets = np.array(candidates)
        self._width = _within(_SHORTLIST, _PLAYED_OUT // len(candidates))
        self._pool = _within(_POOL, effort * _POOL_PAIRS // (self._width * len(candidates)))
        self._rough = bounds.estimates(codes.board.size, _UNIT)
        self._everything = np.arange(codes.board.size)

    @cached_property
    def lowest_twins(self) -> Array:
        return self._symmetry.lowest_twins(self._secrets)

    def best(self) -> tuple[int, int]:
        """The guess with the least estimate, and that. Ties go to the more promising guess."""
        totals = {guess: self.total(guess) for guess in self._shortlist()}
        return min(totals.items(), key=lambda pair: pair[1])

    def total(self, guess: int) -> int:
        """Twins get the same estimate."""
        return self._played_out(int(self.lowest_twins[guess]), self._secrets)

    def quick_total(self) -> int:
        """A rougher one, with no choice of the first guess."""
        return self._finished(self._secrets)

    def _shortlist(self) -> list[int]:
        guesses = guesses_among(self._codes, np.unique(self.lowest_twins))
        affordable = _RATED_PAIRS // len(guesses.indices)
        if len(self._secrets) > affordable:
            sifted = self._leaders(guesses, _sample(self._secrets, affordable, 0), _SIFTED)
            guesses = guesses_among(self._codes, sifted)
        leaders: list[int] = self._leaders(guesses, self._secrets, self._width).tolist()
        return leaders

    def _leaders(self, guesses: Guesses, secrets: Array, count: int) -> Array:
        rough = bounds.summed(self._rough, guesses.class_sizes(secrets))
        leaders: Array = guesses.indices[np.lexsort((guesses.indices, rough))[:count]]
        return leaders

    def _played_out(self, guess: int, secrets: Array) -> int:
        answers = self._codes.answers_between(np.array([guess]), secrets).ravel()
        sizes = np.bincount(answers).tolist()[: self._codes.win]
        return len(secrets) + sum(
            self._finished(secrets[answers == answer]) if size > 2 else 2 * size - 1
            for answer, size in enumerate(sizes)
            if size
        )

    def _finished(self, secrets: Array) -> int:
        """The total of always playing the most promising of some candidates and other codes."""
        count = len(secrets)
        if count <= 2:
            return 2 * count - 1
        own = self._most_promising(_sample(secrets, self._pool, count), secrets)
        if own[0] <= count * _UNIT:  # No guess does better than to leave nothing but single codes.
            return self._played_out(own[1], secrets)
        # A small set has less to gain, and there are many more of them.
        others = _sample(self._everything, -(-self._pool * count // (count + 32)), int(secrets[0]))
        other = self._most_promising(others, secrets)
        return self._played_out((other if other[0] < own[0] else own)[1], secrets)

    def _most_promising(self, guesses: Array, secrets: Array) -> tuple[int, int]:
        """Its rough total, and the guess."""
        slots = self._codes.win + 1
        answers = (
            self._codes.answers_between(guesses, secrets) + slots * np.arange(len(guesses))[:, None]
        )
        sizes = np.bincount(answers.ravel(), minlength=slots * len(guesses)).reshape(-1, slots)
        rough = self._rough.take(sizes[:, :-1]).sum(axis=1)
        return int(rough.min()), int(guesses[rough.argmin()])


def _within(limits: tuple[int, int], count: int) -> int:
    return max(limits[0], min(limits[1], count))


def _sample(codes: Array, count: int, seed: int) -> Array:
    """One code from each of `count` equal stretches. A fixed step would repeat symbols."""
    if len(codes) <= count:
        return codes
    stretches = np.arange(count)
    offsets = (seed + stretches) * _GOLDEN_RATIO % 2**32 / 2**32
    return codes.take(((stretches + offsets) * len(codes) / count).astype(np.intp))
