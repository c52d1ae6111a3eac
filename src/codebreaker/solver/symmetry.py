"""Guesses that need no rating, because a lower one is sure to split the candidates alike.

A swap exchanges two cells, two symbols, or both. If it maps the candidates onto themselves, then a
guess and its mirror image are as good as each other, now and at every later turn.
"""

from itertools import combinations, product

import numpy as np

from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.guesses import Guesses, guesses_among
from codebreaker.solver.memory import remembering
from codebreaker.solver.methods import Array

_GUESSES_KEPT = 2**22  # some 200 MB of them, at the most


class Symmetry:
    def __init__(self, codes: Codes) -> None:
        cells, symbols = codes.board.cells, codes.board.symbols
        self._codes = codes
        # A row for each swap, the first of which changes nothing: where it takes each place.
        swaps = product(_exchanges(cells), _exchanges(symbols))
        self._moved = np.array([np.add.outer(c * symbols, s).ravel() for c, s in swaps])
        # What each place then adds to a code read as a number, by which codes are in order.
        self._place_values = symbols ** np.arange(cells)[::-1]
        self._numbers = codes.symbols @ self._place_values
        worth = np.outer(self._place_values, np.arange(symbols))
        self._worth = worth.astype(np.int32).take(self._moved)
        self._guesses = remembering(self._prepare_guesses, _GUESSES_KEPT // codes.board.size)

    def distinct_guesses(self, candidates: Array, *, swap: bool = True) -> Guesses:
        """Every guess that is worth rating. Without `swap`, more of them, but sooner."""
        live_symbols = int(np.bitwise_or.reduce(self._codes.used_symbols[candidates]))
        return self._guesses(live_symbols, self._swaps_keeping(candidates) if swap else ())

    def lowest_twins(self, candidates: Array) -> Array:
        """For every code, the lowest that any run of swaps makes of it."""
        places = self._codes.places_by_cell
        images = [
            self._indices(self._worth[swap].take(places).sum(axis=0)).astype(np.int32)
            for swap in self._swaps_keeping(candidates)
        ]
        lowest, before = np.arange(len(self._numbers)), None
        while before is None or (lowest != before).any():
            before = lowest
            for image in images:
                lowest = np.minimum(lowest, lowest.take(image))
        return lowest

    def one_of_each_family(self, candidates: Array, first: int = 0) -> Guesses:
        """The lowest guess from `first` on, of each family of twins."""
        lowest = np.unique(self.lowest_twins(candidates)[first:], return_index=True)[1] + first
        return guesses_among(self._codes, lowest)

    def standard_form(self, candidates: Candidates) -> Candidates:
        """The set with its cells and symbols reordered, by how often each stands where.

        Its least total is the same, and sets that are alike mostly come out equal.
        """
        codes, secrets = self._codes, np.array(candidates)
        counts = self._count_places(secrets).reshape(codes.board.cells, -1)
        counts = counts.take(cells := (counts**3).sum(axis=1).argsort(kind="stable"), axis=0)
        symbols = np.lexsort(-counts)
        cells = cells.take(np.lexsort(counts.T.take(symbols, axis=0)))
        renamed = symbols.argsort().take(codes.symbols.take(secrets, axis=0))
        numbers = renamed @ self._place_values.take(cells.argsort())
        numbers.sort()
        return tuple(self._indices(numbers).tolist())

    def _indices(self, numbers: Array) -> Array:
        return numbers if self._codes.board.repeats else self._numbers.searchsorted(numbers)

    def _count_places(self, candidates: Array) -> Array:
        places = self._codes.places_by_cell.take(candidates, axis=1)
        return np.bincount(places.ravel(), minlength=self._moved.shape[1])

    def _swaps_keeping(self, candidates: Array) -> tuple[int, ...]:
        if len(candidates) == self._codes.board.size:
            return tuple(range(1, len(self._moved)))
        # Nearly every swap fails a quicker test, of how often each symbol stands in each cell.
        counts = self._count_places(candidates)
        likely = np.flatnonzero((counts.take(self._moved) == counts).all(axis=1))
        if len(likely) == 1:
            return ()
        worth, places = self._worth[likely], self._codes.places_by_cell.take(candidates, axis=1)
        images = np.sort(sum(worth.take(cell, axis=1) for cell in places), axis=1)
        return tuple(likely[(images == images[0]).all(axis=1)][1:].tolist())

    def _prepare_guesses(self, live_symbols: int, swaps: tuple[int, ...]) -> Guesses:
        codes = self._codes
        guesses = codes.by_bag
        if codes.board.repeats:
            # A symbol that no candidate holds earns no peg, so the lowest such does for them all.
            allowed = live_symbols | (live_symbols + 1)
            guesses = guesses[codes.used_symbols.take(guesses) | allowed == allowed]
        places = codes.places_by_cell.take(guesses, axis=1)
        for swap in swaps:
            rise = (self._worth[swap] - self._worth[0]).take(places).sum(axis=0, dtype=np.int32)
            if len(lowest := np.flatnonzero(rise >= 0)) < len(guesses):
                guesses, places = guesses[lowest], places.take(lowest, axis=1)
        return Guesses(codes, guesses)


def _exchanges(count: int) -> list[Array]:
    """No change, and then each exchange of two items."""
    orders = [np.arange(count)]
    for pair in map(list, combinations(range(count), 2)):
        orders.append(np.arange(count))
        orders[-1][pair] = pair[::-1]
    return orders
