"""The pegs of many codes against many guesses at once.

Give a code two facts for each cell: "cell 2 holds symbol 5", and "symbol 5 occurs at least twice"
if this is its second copy. Two codes share one fact of the first kind for each solid peg, and one
of the second kind for each peg. So with a byte vector for each fact, which says which guesses have
it, a code's answers to all of them are the sum of a few vectors.
"""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from codebreaker.core.rules.board import Board
from codebreaker.solver.methods import Array

_BLOCK_BYTES = 1 << 20  # of answers at a time, which the processor's cache can hold
_BLOCK_CODES = 255  # at most, so that their counts fit in bytes


class Codes:
    """Every code of a board, by index: its symbols from 0, and the numbers of its facts."""

    def __init__(self, board: Board) -> None:
        cells, symbols = board.cells, board.symbols
        self.board = board
        self.symbols = np.indices((symbols,) * cells, np.uint8).reshape(cells, -1).T.copy()
        same = self.symbols[:, :, None] == self.symbols[:, None, :]
        earlier_copies = np.tril(same, -1).sum(axis=2, dtype=np.uint8)
        places = np.arange(cells, dtype=np.uint8)
        slots = np.hstack([np.broadcast_to(places, self.symbols.shape), cells + earlier_copies])
        self.facts = slots * symbols + np.hstack([self.symbols, self.symbols])
        self.used_symbols = np.bitwise_or.reduce(1 << self.symbols.astype(np.uint16), axis=1)
        # An answer is a byte: cells for each solid peg, and one more for each peg of either kind.
        self.weights = np.repeat(np.array([cells, 1], np.uint8), cells * symbols)
        self.answers = [
            solid * cells + total
            for solid in range(cells + 1)
            for total in range(solid, cells + 1)
            if (solid, total) != (cells - 1, cells)  # One cell alone cannot be out of place.
        ]


class Guesses:
    """Some guesses, in ascending order, ready to be played against any codes."""

    def __init__(self, codes: Codes, indices: Array) -> None:
        self.codes = codes
        self.indices = indices

    @cached_property
    def _vectors(self) -> Array:
        vectors = np.zeros((len(self.codes.weights), len(self.indices)), np.uint8)
        facts = self.codes.facts[self.indices].T
        vectors[facts, np.arange(len(self.indices))] = self.codes.weights[facts]
        return vectors

    def answers(self, secrets: Array) -> Array:
        """A row for each secret, and a column for each guess."""
        facts = self.codes.facts[secrets].T
        answers: Array = self._vectors[facts[0]]
        for fact in facts[1:]:
            answers += self._vectors[fact]
        return answers

    def class_sizes(self, secrets: Array, advance: Callable[[int], None] | None = None) -> Array:
        """A row for each answer: how many of the secrets give it, to each guess."""
        step = max(1, min(_BLOCK_CODES, _BLOCK_BYTES // len(self.indices)))
        shape = (len(self.codes.answers), len(self.indices))
        sizes = np.zeros(shape, np.min_scalar_type(len(secrets)))
        for start in range(0, len(secrets), step):
            answers = self.answers(secrets[start : start + step])
            for row, answer in zip(sizes, self.codes.answers, strict=True):
                row += np.add.reduce((answers == answer).view(np.uint8), axis=0, dtype=np.uint8)
            if advance:
                advance(len(answers))
        return sizes
