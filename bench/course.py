"""A simulated player who uses only what some lessons teach, and never counts codes.

Run it as `python -m bench.course`.
"""

import random
from collections.abc import Sequence
from itertools import islice
from statistics import mean

from codebreaker.core.features.learn.course import LESSONS, Lesson
from codebreaker.core.rules.board import Board, feedback
from codebreaker.core.rules.codesets import candidates

Row = tuple[str, tuple[int, int]]

BOARD = Board(4, 6)
CODES = [BOARD.code_at(index) for index in range(BOARD.size)]
GIVES_UP_AFTER = 30


def mean_guesses(lessons: Sequence[Lesson]) -> float:
    taught = {name for lesson in lessons for name in lesson.teaches}
    return mean(_guesses(secret, taught) for secret in CODES)


def _guesses(secret: str, taught: set[str]) -> int:
    choose = random.Random(secret)
    rows: list[Row] = []
    while len(rows) < GIVES_UP_AFTER and not (rows and rows[-1][0] == secret):
        guess = _guess(choose, rows, taught)
        rows.append((guess, feedback(secret, guess)))
    return len(rows)


def _guess(choose: random.Random, rows: list[Row], taught: set[str]) -> str:
    order = choose.sample(range(len(CODES)), len(CODES))
    if not rows:
        ideas = (CODES[index] for index in order)
        return next(one for one in ideas if "unmixed" not in taught or len(set(one)) == 3)
    if "ruled-out" not in taught:  # With no method, they keep only the last two rows in mind.
        rows = rows[-2:]
    fitting = candidates(BOARD, tuple(rows))
    few = list(islice((CODES[index] for index in order if fitting >> index & 1), 3))
    if "poor-split" not in taught:
        return few[0]
    # Of three codes that fit, the one that the other two would answer differently.
    return max(few, key=lambda one: len({feedback(other, one) for other in few}))


if __name__ == "__main__":
    for count in (0, len(LESSONS) // 2, len(LESSONS)):
        print(f"{count} lessons: {mean_guesses(LESSONS[:count]):.2f} guesses")
