"""Every code of a board, and the answers that they give each other.

Give a code two facts for each cell: "cell 2 holds symbol 5", and "symbol 5 occurs at least twice"
if this is its second copy. Two codes share one fact of the first kind for each solid peg, and one
of the second kind for each peg. An **answer** is both counts in one number.
"""

from collections import defaultdict
from functools import cached_property, lru_cache, reduce
from itertools import chain, permutations

import numpy as np

from codebreaker.core.rules.board import Board
from codebreaker.solver.memory import remembering
from codebreaker.solver.methods import Array

# Codes are indices here. As a key, a set of candidates is a tuple of them in ascending order.
Candidates = tuple[int, ...]

_ANSWERS_MEMORY = 32 * 2**20
# With fewer candidates than one code in so many, answering only them is quicker than a whole row.
_SPARSE = 400
BITS = np.uint64(1) << np.arange(64, dtype=np.uint64)


class Codes:
    """Every code of a board, by index: its symbols from 0, and its facts."""

    def __init__(self, board: Board) -> None:
        cells, symbols = board.cells, board.symbols
        self.board = board
        self.symbols = _every_code(board)
        self.used_symbols = np.bitwise_or.reduce(1 << self.symbols.astype(np.uint16), axis=1)
        self.places = self.symbols + np.arange(cells, dtype=np.uint8) * symbols
        self.places_by_cell = self.places.T.astype(np.intp, order="C")
        # Codes made of the same symbols have the same facts of the second kind: one bag of them.
        keys = ((cells + 1) ** self.symbols.astype(np.int64)).sum(axis=1)
        _, first, self.bag_of = np.unique(keys, return_index=True, return_inverse=True)
        self.by_bag = self.bag_of.argsort(kind="stable")
        bags = self.symbols[first]
        earlier_copies = np.tril(bags[:, :, None] == bags[:, None, :], -1).sum(axis=2)
        self.bags = earlier_copies * symbols + bags
        # (solid, all) pegs, the win last. One cell alone cannot be out of place.
        self.answers = [
            (solid, total)
            for solid in range(cells + 1)
            for total in range(solid, cells + 1)
            if (solid, total) != (cells - 1, cells)
        ]
        self.win = cells * (cells + 1) + cells
        # The same facts as bits. No board within the limits has more than 64 of a kind.
        self._place_bits = BITS[self.places].sum(axis=1)
        self._bag_bits = BITS[self.bags].sum(axis=1)[self.bag_of]
        self.answers_to = remembering(self._answers_to, _ANSWERS_MEMORY // board.size)

    def _answers_to(self, guess: int) -> bytes:
        """Item i is code i's answer to the guess, as one number. It is the same the other way."""
        facts, shares = self._shares
        return bytes(reduce(np.add, [shares[fact] for fact in facts[guess].tolist()]))

    @cached_property
    def _shares(self) -> tuple[Array, Array]:
        """Each code's facts; and for each fact, what it adds to the answer of each code."""
        cells, kinds = self.board.cells, self.board.cells * self.board.symbols
        facts = np.hstack([self.places, (self.bags + kinds).astype(np.uint8)[self.bag_of]])
        shares = np.zeros((2 * kinds, self.board.size), np.uint8)
        shares[facts, np.arange(self.board.size)[:, None]] = [cells + 1] * cells + [1] * cells
        return facts, shares

    def answers_of(self, guess: int, secrets: Array) -> Array:
        """Each secret's answer to one guess."""
        if len(secrets) * _SPARSE < self.board.size:
            return self.answers_between(np.array([guess]), secrets).ravel()
        return np.frombuffer(self.answers_to(guess), np.uint8).take(secrets)

    def answers_between(self, guesses: Array, secrets: Array) -> Array:
        """A row for each guess, of each secret's answer."""
        solid = np.bitwise_count(self._place_bits[guesses, None] & self._place_bits[secrets])
        total = np.bitwise_count(self._bag_bits[guesses, None] & self._bag_bits[secrets])
        answers: Array = solid * (self.board.cells + 1) + total
        return answers

    @cached_property
    def texts(self) -> list[str]:
        digits = np.frombuffer(self.board.digits.encode(), np.uint8).take(self.symbols)
        texts: list[str] = digits.view(f"S{self.board.cells}").ravel().astype(str).tolist()
        return texts

    def answer_of(self, solid: int, hollow: int) -> int:
        return solid * (self.board.cells + 2) + hollow

    def pegs_of(self, answer: int) -> tuple[int, int]:
        solid, total = divmod(answer, self.board.cells + 1)
        return solid, total - solid

    def split(self, guess: int, candidates: Candidates) -> dict[int, Candidates]:
        """The candidates by their answer to the guess, without the one that it would break."""
        classes: defaultdict[int, list[int]] = defaultdict(list)
        if len(candidates) * _SPARSE < self.board.size:
            place, bag, step = self._place_bits.data, self._bag_bits.data, self.board.cells + 1
            for code in candidates:
                solid = (place[guess] & place[code]).bit_count()
                classes[solid * step + (bag[guess] & bag[code]).bit_count()].append(code)
        else:
            answers = self.answers_to(guess)
            for code in candidates:
                classes[answers[code]].append(code)
        return {answer: tuple(classes[answer]) for answer in sorted(classes) if answer != self.win}

    def perfect_candidate(self, candidates: Candidates) -> int | None:
        """The lowest candidate that tells all the others apart. No guess beats such a one."""
        if len(candidates) <= 2:
            return candidates[0]
        if len(candidates) <= len(self.answers):
            secrets = np.array(candidates)
            answers = self.answers_between(secrets, secrets).tolist()
            for guess, row in zip(candidates, answers, strict=True):
                if len(set(row)) == len(row):
                    return guess
        return None


@lru_cache(2)
def codes_of(board: Board) -> Codes:
    return Codes(board)


def _every_code(board: Board) -> Array:
    if board.repeats:
        by_cell = np.indices((board.symbols,) * board.cells, np.uint8)
        return by_cell.reshape(board.cells, -1).T.copy()
    symbols = chain.from_iterable(permutations(range(board.symbols), board.cells))
    return np.fromiter(symbols, np.uint8).reshape(-1, board.cells)
