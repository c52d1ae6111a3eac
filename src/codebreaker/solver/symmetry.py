"""Guesses that need no rating, because a lower one is sure to split the candidates alike.

A swap exchanges two cells, two symbols, or both. If it maps the candidates onto themselves, then a
guess and its mirror image are as good as each other, now and at every later turn.
"""

from functools import lru_cache
from itertools import combinations, product

import numpy as np

from codebreaker.solver.answers import Codes, Guesses
from codebreaker.solver.methods import Array


class Symmetry:
    def __init__(self, codes: Codes) -> None:
        cells, symbols = codes.board.cells, codes.board.symbols
        self._codes = codes
        # A row for each swap, the first of which changes nothing: where it takes each place.
        swaps = product(_exchanges(cells), _exchanges(symbols))
        self._moved = np.array([np.add.outer(c * symbols, s).ravel() for c, s in swaps])
        # What each place then adds to a code read as a number, by which codes are in order.
        worth = np.outer(symbols ** np.arange(cells)[::-1], np.arange(symbols))
        self._worth = worth.astype(np.int32).take(self._moved)
        self._guesses = lru_cache(128)(self._prepare_guesses)

    def distinct_guesses(self, candidates: Array) -> Guesses:
        """Every guess that is worth rating."""
        live_symbols = int(np.bitwise_or.reduce(self._codes.used_symbols[candidates]))
        return self._guesses(live_symbols, self._swaps_keeping(candidates))

    def _swaps_keeping(self, candidates: Array) -> tuple[int, ...]:
        if len(candidates) == self._codes.board.size:
            return tuple(range(1, len(self._moved)))
        # Nearly every swap fails a quicker test, of how often each symbol stands in each cell.
        places = self._codes.places[candidates].T
        counts = np.bincount(places.ravel(), minlength=self._moved.shape[1])
        likely = np.flatnonzero((counts.take(self._moved) == counts).all(axis=1))
        if len(likely) == 1:
            return ()
        worth = self._worth[likely]
        images = np.sort(sum(worth.take(cell, axis=1) for cell in places), axis=1)
        return tuple(likely[(images == images[0]).all(axis=1)][1:].tolist())

    def _prepare_guesses(self, live_symbols: int, swaps: tuple[int, ...]) -> Guesses:
        codes = self._codes
        guesses = np.arange(codes.board.size)
        if codes.board.repeats:
            # A symbol that no candidate holds earns no peg, so the lowest such does for them all.
            allowed = live_symbols | (live_symbols + 1)
            guesses = guesses[codes.used_symbols | allowed == allowed]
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
