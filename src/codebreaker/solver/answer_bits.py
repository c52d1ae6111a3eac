"""A quick floor for the total of a few candidates, from the number of their classes alone.

A class of s codes takes 2s − 1 more guesses at the least. So a guess that puts n candidates into
k classes has a floor of 3n − k, and one less if it can win. To count classes, give each answer
a bit of its own, and the win with two: the bits of all the candidates together are a guess's score.
"""

import numpy as np

from codebreaker.solver.codes import Candidates, Codes
from codebreaker.solver.memory import remembering
from codebreaker.solver.methods import Array

MAX_ANSWERS = 63
_MEMORY = 256 * 2**20
# On a board of fewer codes, scoring every guess is no slower than scoring the candidates alone.
_LARGE_BOARD = 2048


class AnswerBits:
    def __init__(self, codes: Codes, answers: Array) -> None:
        """`answers` are all those that the board can give, and at most MAX_ANSWERS."""
        self._codes = codes
        self._bit_of = np.zeros(codes.win + 1, np.min_scalar_type(1 << len(answers)))
        self._bit_of[answers] = [1 << bit for bit in range(len(answers))]
        self._bit_of[codes.win] *= 3
        rows = _MEMORY // (self._bit_of.itemsize * codes.board.size)
        self._bits = remembering(self._bits_of_answers, rows)
        self.scores = remembering(self._score_every_guess, 32)

    def best_score(self, candidates: Candidates) -> int:
        count = len(candidates)
        if self._codes.board.size >= _LARGE_BOARD and count < len(self._codes.answers):
            secrets = np.array(candidates)
            bits = self._bit_of.take(self._codes.answers_between(secrets, secrets))
            score: int = max(map(int.bit_count, np.bitwise_or.reduce(bits).tolist()))
            if score >= count:  # A guess that cannot win scores no more than that.
                return score
        scores = self.scores(candidates)
        return int(scores[scores.argmax()])  # On bytes, this is quicker than `max`.

    def _score_every_guess(self, candidates: Candidates) -> Array:
        first, second, *others = map(self._bits, candidates)
        seen = first | second
        for bits in others:
            seen |= bits
        scores: Array = np.bitwise_count(seen)
        return scores

    def _bits_of_answers(self, secret: int) -> Array:
        return self._bit_of.take(np.frombuffer(self._codes.answers_to(secret), np.uint8))
