"""The pegs of many codes against many guesses at once.

Give a code two facts for each cell: "cell 2 holds symbol 5", and "symbol 5 occurs at least twice"
if this is its second copy. Two codes share one fact of the first kind for each solid peg, and one
of the second kind for each peg. With a bit for each of 64 secrets, one word says which of them have
a fact, so a few operations on words sort all 64 by their answer to a guess.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache, reduce
from itertools import chain, permutations

import numpy as np

from codebreaker.core.rules.board import Board
from codebreaker.solver.methods import Array

# Codes are indices here. As a key, a set of candidates is a tuple of them in ascending order.
Candidates = tuple[int, ...]

_ANSWERS_MEMORY = 16 * 2**20
# With fewer candidates than one code in so many, answering only them is quicker than a whole row.
_SPARSE = 400
_BITS = np.uint64(1) << np.arange(64, dtype=np.uint64)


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
        self._place_bits = _BITS[self.places].sum(axis=1)
        self._bag_bits = _BITS[self.bags].sum(axis=1)[self.bag_of]
        self._place_ints, self._bag_ints = self._place_bits.data, self._bag_bits.data
        # For each fact, what it adds to the answer of each code that shares it.
        everyone = np.arange(board.size)[:, None]
        self._facts = np.hstack([self.places, self.bags[self.bag_of] + cells * symbols])
        self._shares = np.zeros((2 * cells * symbols, board.size), np.uint8)
        self._shares[self._facts, everyone] = [cells + 1] * cells + [1] * cells
        self.answers_to = lru_cache(_ANSWERS_MEMORY // board.size)(self._answers_to)

    def _answers_to(self, guess: int) -> bytes:
        """Item i is code i's answer to the guess, as one number. It is the same the other way."""
        return bytes(reduce(np.add, [self._shares[fact] for fact in self._facts[guess].tolist()]))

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

    def pegs_of(self, answer: int) -> tuple[int, int]:
        solid, total = divmod(answer, self.board.cells + 1)
        return solid, total - solid

    def split(self, guess: int, candidates: Candidates) -> dict[int, Candidates]:
        """The candidates by their answer to the guess, without the one that it would break."""
        classes: defaultdict[int, list[int]] = defaultdict(list)
        if len(candidates) * _SPARSE < self.board.size:
            place, bag, step = self._place_ints, self._bag_ints, self.board.cells + 1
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
        for start in range(0, len(secrets), len(_BITS)):
            some = secrets[start : start + len(_BITS)]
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
        board, bits = self.codes.board, _BITS[: len(facts)]
        holders = np.zeros(board.cells * board.symbols, np.uint64)
        np.bitwise_or.at(holders, facts, bits[:, None])
        return holders.astype(np.min_scalar_type(bits[-1]))


def _every_code(board: Board) -> Array:
    if board.repeats:
        return (
            np.indices((board.symbols,) * board.cells, np.uint8).reshape(board.cells, -1).T.copy()
        )
    symbols = chain.from_iterable(permutations(range(board.symbols), board.cells))
    return np.fromiter(symbols, np.uint8).reshape(-1, board.cells)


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
