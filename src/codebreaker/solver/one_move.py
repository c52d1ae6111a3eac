"""The guess that looks best one move ahead, by a method's cost."""

import numpy as np

from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.methods import Cost
from codebreaker.solver.progress import Meter
from codebreaker.solver.symmetry import Symmetry

# So few candidates are rated against every guess sooner than their symmetries are found.
_SOON_RATED = 16


class OneMoveSearch:
    def __init__(self, codes: Codes, cost: Cost | None, meter: Meter) -> None:
        self._codes = codes
        self._cost = cost
        self._meter = meter
        self._symmetry = Symmetry(codes)

    def best(self, candidates: Candidates, until: float = 0, first: int = 0) -> int:
        """The cheapest guess from `first` on. Ties go to a candidate, then to the lowest."""
        if self._cost is None:
            return candidates[0]
        if (perfect := self._codes.perfect_candidate(candidates)) is not None:
            return perfect
        secrets = np.array(candidates)
        if first:
            guesses = self._symmetry.one_of_each_family(secrets, first)
        else:
            guesses = self._symmetry.distinct_guesses(secrets, swap=len(secrets) > _SOON_RATED)
        sizes = guesses.class_sizes(secrets, self._meter.counter(until, len(secrets)))
        costs = self._cost(sizes)
        cheapest = np.flatnonzero(costs == costs.min())
        wins = sizes[-1, cheapest]
        return int(guesses.indices[cheapest[wins == wins.max()]].min())
