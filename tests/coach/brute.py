"""Every code of a board in a table: the slow, obvious judge of clues and puzzles."""

from functools import cache, lru_cache
from itertools import permutations, product

import numpy as np


class Table:
    """A set of codes is an array of booleans."""

    def __init__(self, board):
        self.board = board
        digits = [int(digit) for digit in board.digits]
        cells = board.cells
        codes = product(digits, repeat=cells) if board.repeats else permutations(digits, cells)
        self.cells = np.array(list(codes), dtype=np.int8).T.copy()
        self.copies = {str(d): (self.cells == d).sum(0, dtype=np.int8) for d in digits}
        self.everything = np.ones(self.cells.shape[1], dtype=bool)
        self.pegs = lru_cache(32)(self._pegs)

    def _pegs(self, guess):
        """The solid pegs and all the pegs that each code gives the guess."""
        solid = sum((self.cells[n] == int(s)).astype(np.int8) for n, s in enumerate(guess))
        return solid, sum(np.minimum(self.copies[s], guess.count(s)) for s in set(guess))

    def fitting(self, rows):
        codes = self.everything
        for guess, (solid, hollow) in rows:
            solids, totals = self.pegs(guess)
            codes = codes & (solids == solid) & (totals == solid + hollow)
        return codes

    def holding(self, cell, symbols):
        return np.logical_or.reduce([self.cells[cell] == int(symbol) for symbol in symbols])

    def count(self, symbols):
        return sum(self.copies[symbol] for symbol in symbols)

    def fact(self, text):
        form, left, right = text.replace(":", " ").split()
        if form == "cell":
            return self.holding(int(left) - 1, right)
        return np.logical_or.reduce([self.count(left) == int(count) for count in right])

    def codes(self, chosen):
        return ["".join(map(str, code)) for code in self.cells.T[chosen]]


table_of = cache(Table)


def implies(some, others):
    return not (some & ~others).any()


def all_of(table, facts):
    return np.logical_and.reduce([table.everything] + [table.fact(fact.text) for fact in facts])
