"""The class sizes of many guesses at once.

With a bit for each of 64 secrets, one word says which of them have a fact. So a few operations on
words sort all 64 by their answer to a guess, and NumPy does that for every guess together.
"""

from collections.abc import Callable

import numpy as np

from codebreaker.solver.codes import BITS, Codes
from codebreaker.solver.methods import Array


class Guesses:
    """Some guesses, in the order of `Codes.by_bag`, ready to be played against any codes."""

    def __init__(self, codes: Codes, indices: Array) -> None:
        self.codes = codes
        self.indices = indices
        self._places = codes.places_by_cell.take(indices, axis=1)
        self._in_each_bag = np.bincount(codes.bag_of.take(indices), minlength=len(codes.bags))

    def class_sizes(self, secrets: Array, advance: Callable[[int], None] | None = None) -> Array:
        """A row for each answer: how many of the secrets give it, to each guess."""
        codes = self.codes
        sizes = np.zeros((len(codes.answers), len(self.indices)), np.min_scalar_type(len(secrets)))
        for start in range(0, len(secrets), len(BITS)):
            some = secrets[start : start + len(BITS)]
            everyone = (1 << len(some)) - 1
            in_place = self._holders(codes.places[some]).take(self._places, mode="clip")
            by_solid = _by_count(in_place, everyone)
            by_bag = _by_count(
                self._holders(codes.bags[codes.bag_of[some]])[codes.bags.T], everyone
            )
            by_total = by_bag.repeat(self._in_each_bag, axis=1)
            both = in_place[0]  # Spare by now, and new memory is slow to touch.
            for row, (solid, total) in zip(sizes, codes.answers, strict=True):
                row += np.bitwise_count(np.bitwise_and(by_solid[solid], by_total[total], out=both))
            if advance:
                advance(len(some))
        return sizes

    def _holders(self, facts: Array) -> Array:
        """For each fact, the secrets that have it, as bits of the shortest word that will do."""
        board, bits = self.codes.board, BITS[: len(facts)]
        holders = np.zeros(board.cells * board.symbols, np.uint64)
        np.bitwise_or.at(holders, facts, bits[:, None])
        return holders.astype(np.min_scalar_type(bits[-1]))


def guesses_among(codes: Codes, indices: Array) -> Guesses:
    """From indices in any order."""
    return Guesses(codes, indices[codes.bag_of.take(indices).argsort(kind="stable")])


def _by_count(sets: Array, everyone: int) -> Array:
    """Row k of the result has the bits that are in exactly k rows of `sets`."""
    # Row k first gathers those in at least k rows, which takes half as many steps.
    counts = np.empty((len(sets) + 1, sets.shape[1]), sets.dtype)
    counts[0], counts[1] = everyone, sets[0]
    for seen, members in enumerate(sets[1:], 2):
        np.bitwise_and(counts[seen - 1], members, out=counts[seen])
        for count in range(seen - 1, 1, -1):
            counts[count] |= counts[count - 1] & members
        counts[1] |= members
    for count in range(len(sets)):
        counts[count] ^= counts[count + 1]
    return counts
