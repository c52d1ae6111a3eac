"""The least total of a position, by depth-first branch and bound.

A **total** is the number of guesses that a strategy needs, summed over the candidates. A **floor**
is a total that cannot be beaten. A search under a **bound** gives the exact total if that is below
the bound, and otherwise gives up as soon as it has a floor that is not.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.bounds import UNREACHABLE
from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.inputs import MAX_PROVEN_BOARD, is_searchable
from codebreaker.solver.one_move import OneMoveSearch
from codebreaker.solver.options import Options
from codebreaker.solver.progress import Meter
from codebreaker.solver.symmetry import Symmetry

# Fewer candidates than this are searched sooner than they are brought to a standard form.
_WORTH_STANDARDISING = 20
_MOST_REMEMBERED = 1_000_000  # sets: some 400 MB of them


class DeepSearch:
    """Tries `width` guesses at each turn. Without a width it tries all, and its totals are proven.

    `until` is the meter's reading at which a call should end.
    """

    def __init__(self, codes: Codes, width: int | None, meter: Meter) -> None:
        self._symmetry = symmetry = Symmetry(codes)
        self._codes = codes
        self._width = width
        self._meter = meter
        self._options = Options(codes, symmetry, width)
        self._floors: dict[Candidates, int] = {}
        self._solved: set[Candidates] = set()  # those whose floor is their total
        # Only proven totals are the same for sets that are alike. And on a large board, new codes
        # cost more, in answers to work out, than the searches that they save.
        self._standardises = width is None and codes.board.size <= MAX_PROVEN_BOARD
        self._as_array = lru_cache(16)(np.array)
        self._standard_form = lru_cache(2**14)(symmetry.standard_form)

    def best(self, candidates: Candidates, until: float = 0, first: int = 0) -> int:
        """The guess with the least total. Ties go to a candidate, and then to the lowest code.

        It is no lower than `first`, though the guesses that are to follow it may be.
        """
        if (perfect := self._codes.perfect_candidate(candidates)) is not None:
            return perfect
        if self._width and not is_searchable(self._codes.board, len(candidates)):
            return self._best_by_estimate(candidates, until, first)
        if first:
            return self._best_from(candidates, until, first)
        if self._width == 1:
            return next(self._options.below(candidates, lambda: UNREACHABLE))[1]
        return next(self.perfect_guesses(candidates, until))

    def perfect_guesses(self, candidates: Candidates, until: float = 0) -> Iterator[int]:
        """Those with the least total, twins mostly aside: the candidates, and then the others."""
        least = self.least(self._key(candidates), until=until)
        guesses = [guess for _, guess in self._options.below(candidates, lambda: least + 1)]
        possible = set(candidates)
        guesses.sort(key=lambda guess: (guess not in possible, guess))
        return (g for g in guesses if self.total(g, candidates, least + 1) == least)

    def least(self, candidates: Candidates, bound: int = UNREACHABLE, until: float = 0) -> int:
        """The least total of three candidates or more."""
        floor = self._floor(candidates)
        if floor >= bound or floor <= 2 * len(candidates) or candidates in self._solved:
            return floor
        best = bound
        options = self._options.below(candidates, lambda: best)
        for (_, guess), reading in self._meter.shared(options, until, self._width):
            best = min(best, self.total(guess, candidates, best, reading))
            if best == floor:
                break
        self._floors[candidates] = best
        if best < bound:
            self._solved.add(candidates)
        return best

    def total(
        self, guess: int, candidates: Candidates, bound: int = UNREACHABLE, until: float = 0
    ) -> int:
        """The least total of any strategy that plays the guess next."""
        by_size = self._options.floor_by_size
        secrets = self._as_array(candidates)
        answers = self._codes.answers_of(guess, secrets)
        sizes = np.bincount(answers).tolist()[: self._codes.win]
        total = len(candidates) + sum(map(by_size.__getitem__, sizes))

        # One look at each class is cheap, and is enough to rule most guesses out.
        unsettled = []
        for answer in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
            if total >= bound or sizes[answer] <= 2:
                break
            key = self._key(tuple(secrets[answers == answer].tolist()))
            floor = max(self._floor(key), by_size[len(key)])
            total += floor - by_size[len(key)]
            unsettled.append((key, floor))
        waiting = sum(len(key) for key, _ in unsettled)
        for key, floor in unsettled:
            if total >= bound:
                break
            reading = self._meter.part(until, len(key) / waiting)
            total += self.least(key, bound - total + floor, reading) - floor
            self._meter.reach(reading)
            waiting -= len(key)
        return total

    def _floor(self, candidates: Candidates) -> int:
        floor = self._floors.get(candidates)
        if floor is None:
            if len(self._floors) >= _MOST_REMEMBERED:
                self._forget_small_sets()
            floor = self._floors[candidates] = self._options.floor(candidates)
        return floor

    def _forget_small_sets(self) -> None:
        """They are the most numerous, and the quickest to work out again."""
        kept = sorted(self._floors, key=len)[-_MOST_REMEMBERED // 16 :]
        self._floors = {key: self._floors[key] for key in kept}
        self._solved.intersection_update(kept)

    def _key(self, candidates: Candidates) -> Candidates:
        if self._standardises and len(candidates) >= _WORTH_STANDARDISING:
            return self._standard_form(candidates)
        return candidates

    def _best_from(self, candidates: Candidates, until: float, first: int) -> int:
        secrets, possible = np.array(candidates), set(candidates)
        guesses = self._symmetry.one_of_each_family(secrets, first)
        rough = bounds.summed(
            bounds.estimates(self._codes.board.size), guesses.class_sizes(secrets)
        )
        likeliest = guesses.indices[np.lexsort((guesses.indices, rough))][: self._width].tolist()
        best = UNREACHABLE, True, 0
        for guess, reading in self._meter.shared(likeliest, until, self._width):
            total = self.total(guess, candidates, best[0] + 1, reading)
            best = min(best, (total, guess not in possible, guess))
        return best[2]

    def _best_by_estimate(self, candidates: Candidates, until: float, first: int) -> int:
        table = bounds.estimates(self._codes.board.size)
        search = OneMoveSearch(self._codes, lambda sizes: bounds.summed(table, sizes), self._meter)
        return search.best(candidates, until, first)
