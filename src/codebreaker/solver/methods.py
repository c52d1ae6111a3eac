"""The methods that look one move ahead. Each gives every guess a cost from its class sizes.

`sizes` has a row for each answer, the winning one last, and a column for each guess.
"""

from collections.abc import Callable
from functools import lru_cache
from math import log2
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Cost = Callable[[Array], Array]


def expected(sizes: Array) -> Array:
    """The codes left, summed over every secret. A win leaves none."""
    wide = np.uint32 if sizes.dtype == np.uint8 else np.uint64
    squares: Array = np.einsum("ij,ij->j", sizes[:-1], sizes[:-1], dtype=wide)
    return squares


def minimax(sizes: Array) -> Array:
    worst: Array = sizes.max(axis=0)
    return worst


def parts(sizes: Array) -> Array:
    """The answers that never come: the fewer of those, the more classes."""
    unused: Array = (sizes == 0).sum(axis=0, dtype=np.uint8)
    return unused


def entropy(sizes: Array) -> Array:
    """Σ size × log size, which falls as information rises."""
    weights = _weights(1 << int(sizes.max()).bit_length())
    return sum((weights.take(row) for row in sizes[:-1]), np.zeros(sizes.shape[1], np.int64))


@lru_cache(32)
def _weights(count: int) -> Array:
    """n × log n in fixed point. Logarithms add up from primes, so that true ties stay ties."""
    logs = np.zeros(count, np.int64)
    for prime in range(2, count):
        if not logs[prime]:
            power = prime
            while power < count:
                logs[power::power] += round(log2(prime) * 2**36)
                power *= prime
    return logs * np.arange(count)


# `first` rates nothing: it plays the lowest candidate.
COSTS: dict[str, Cost | None] = {
    "expected": expected,
    "minimax": minimax,
    "parts": parts,
    "entropy": entropy,
    "first": None,
}
METHODS = tuple(COSTS)
