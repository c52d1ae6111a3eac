"""Choosing a guess, and playing a method against every secret. Codes are indices here."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from codebreaker.core.rules.board import Board
from codebreaker.solver.answers import Codes, Guesses
from codebreaker.solver.methods import Array, Cost
from codebreaker.solver.symmetry import Swap, all_swaps, distinct_guesses, swaps_after

Advance = Callable[[int], None]


class Search:
    def __init__(self, board: Board, cost: Cost | None) -> None:
        self.codes = Codes(board)
        self.cost = cost
        self._guesses = lru_cache(128)(self._prepare_guesses)

    def swaps_after(self, guesses: list[int]) -> tuple[Swap, ...]:
        swaps = all_swaps(self.codes.board)
        for guess in guesses:
            swaps = swaps_after(swaps, self.codes.symbols[guess].tolist())
        return swaps

    def best(
        self, candidates: Array, swaps: tuple[Swap, ...], advance: Advance | None = None
    ) -> int:
        """The cheapest of all guesses. Ties go to a candidate, and then to the lowest code."""
        if self.cost is None or len(candidates) <= 2:
            return int(candidates[0])
        if len(candidates) <= len(self.codes.answers):
            # No guess beats a candidate that tells all the others apart.
            answers = self.codes.answers_to(candidates, candidates).tolist()
            for guess, row in zip(candidates.tolist(), answers, strict=True):
                if len(set(row)) == len(row):
                    return int(guess)
        live_symbols = int(np.bitwise_or.reduce(self.codes.used_symbols[candidates]))
        guesses = self._guesses(live_symbols, swaps)
        sizes = guesses.class_sizes(candidates, advance)
        costs = self.cost(sizes)
        cheapest = np.flatnonzero(costs == costs.min())
        return int(guesses.indices[cheapest[sizes[-1, cheapest].argmax()]])

    def play_all(self, advance: Advance) -> tuple[int, Counter[int]]:
        """The opening, and how many secrets fall on each guess."""
        wins: Counter[int] = Counter()

        def play(candidates: Array, swaps: tuple[Swap, ...], turn: int) -> int:
            guess = self.best(candidates, swaps)
            swaps = swaps_after(swaps, self.codes.symbols[guess].tolist())
            answers = self.codes.answers_to(np.array([guess]), candidates)[0]
            for answer in set(answers.tolist()):
                rest = candidates[answers == answer]
                if len(rest) > 1:
                    play(rest, swaps, turn + 1)
                else:
                    wins[turn if rest[0] == guess else turn + 1] += 1
                    advance(1)
            return guess

        return play(np.arange(self.codes.board.size), self.swaps_after([]), 1), wins

    def _prepare_guesses(self, live_symbols: int, swaps: tuple[Swap, ...]) -> Guesses:
        return Guesses(self.codes, distinct_guesses(self.codes, live_symbols, swaps))
