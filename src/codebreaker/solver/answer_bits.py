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
_CACHE = 2**17  # bytes that are worked on at once, so that they stay in the processor's cache
# On a board of fewer codes, scoring every guess is no slower than scoring the candidates alone.
_LARGE_BOARD = 2048


class AnswerBits:
    def __init__(self, codes: Codes, answers: Array) -> None:
        """`answers` are all those that the board can give, and at most MAX_ANSWERS."""
        self._codes = codes
        bit_of = np.zeros(codes.win + 1, np.min_scalar_type(1 << len(answers)))
        bit_of[answers] = [1 << bit for bit in range(len(answers))]
        bit_of[codes.win] *= 3
        self._bit_of = bit_of
        # NumPy counts the bits of bytes far sooner than those of words, so each byte has a plane.
        self._planes = bit_of.view(np.uint8).reshape(len(bit_of), -1).T.copy()
        self._bits = remembering(
            self._bits_of_answers, _MEMORY // (bit_of.itemsize * codes.board.size)
        )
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
        return _bits_in(seen)

    def rows(self, candidates: Candidates) -> Array:
        """For each candidate, the bit of its answer to every guess."""
        return np.array(list(map(self._bits, candidates)))

    def _bits_of_answers(self, secret: int) -> Array:
        return self._planes.take(np.frombuffer(self._codes.answers_to(secret), np.uint8), axis=1)


def best_scores(rows: Array, members: Array, sizes: Array) -> Array:
    """Of many sets at once, the largest first. Each is so many of `rows`, listed in `members`."""
    scores, batch = np.empty(len(sizes), np.int32), max(1, _CACHE // rows[0].nbytes)
    seen, more = np.empty((2, batch, *rows.shape[1:]), np.uint8)
    for start in range(0, len(sizes), batch):
        some, counts = (
            members[start : start + batch].T.copy(),
            sizes[start : start + batch].tolist(),
        )
        rows.take(some[0], axis=0, out=seen[: len(counts)], mode="clip")
        left = len(counts)
        for member in range(1, counts[0]):
            while counts[left - 1] <= member:
                left -= 1
            seen[:left] |= rows.take(some[member, :left], axis=0, out=more[:left], mode="clip")
        scores[start : start + batch] = _bits_in(seen[: len(counts)]).max(axis=1)
    return scores


def _bits_in(planes: Array) -> Array:
    counts = np.bitwise_count(planes)
    total: Array = counts[..., 0, :]
    for plane in range(1, counts.shape[-2]):
        total += counts[..., plane, :]
    return total
