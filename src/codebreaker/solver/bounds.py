"""What the size of a class alone says about its total: the guesses summed over its secrets."""

from functools import lru_cache

import numpy as np

from codebreaker.solver.methods import Array

UNREACHABLE = 2**30
# Estimates are whole numbers of these parts of a guess, so that ties fall alike on any machine.
ESTIMATE_UNIT = 1024


@lru_cache(64)
def floors(branches: int, largest: int) -> Array:
    """Item n is a total that no n codes beat, if no guess leaves more than `branches` classes.

    One secret can fall to the first guess, `branches` to the second, `branches`² to the third…
    """
    turns = np.zeros(largest + 1, np.int32)
    first, count = 1, 1
    while first <= largest:
        turns[first:] += 1
        first, count = first + count, count * max(branches, 1)
    totals: Array = turns.cumsum(dtype=np.int32)
    return totals


@lru_cache(8)
def estimates(largest: int, unit: int = ESTIMATE_UNIT) -> Array:
    """Item n is the usual total of n codes: a curve fitted to good play on Classic and Hard."""
    sizes = np.arange(max(largest, 2) + 1)
    totals: Array = sizes * (1.25 + 0.266 * np.log2(sizes.clip(1)))
    totals[1:3] = 1, 3
    whole: Array = np.rint(totals * unit).astype(np.int32)
    return whole


def summed(table: Array, sizes: Array) -> Array:
    """For each guess, the table's values for its classes added up. A win adds nothing."""
    # On a large board, a row at a time stays in the processor's cache.
    rows = map(table.take, sizes[:-1]) if sizes.shape[1] > 2048 else table.take(sizes[:-1])
    totals: Array = sum(rows, np.zeros(sizes.shape[1], np.int32))
    return totals
