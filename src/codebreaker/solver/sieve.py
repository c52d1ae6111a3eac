"""Rules out hundreds of guesses at once, by a look at each of their classes.

Nearly every guess of a proof fails on the floors of its classes. Those are found here in rounds:
one more class of every guess that is still under the bound.
"""

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.answer_bits import best_scores
from codebreaker.solver.methods import Array


def raised_floors(rows: Array, answers: Array, sizes: Array, table: Array, bound: int) -> Array:
    """Each guess's floor, raised until it reaches the bound or has had all that a look can give.

    `rows` are the candidates' `AnswerBits.rows`. `answers` has a row for each guess: the row of
    `sizes` in which it puts each candidate. `table` has a floor for a class by its size.
    """
    floors = len(rows) + bounds.summed(table, sizes)
    sizes = sizes[:-1].astype(np.int32)
    # A class with a code for each answer gains the most for the work.
    promise = np.where(
        sizes > 2,
        -np.abs(sizes - len(sizes)) - (len(sizes) - sizes).clip(0),
        -len(rows) - 2 * len(sizes),
    )
    order = (-promise).argsort(axis=0, kind="stable")
    guesses = np.arange(len(floors))
    for classes in order:
        counts = sizes[classes[guesses], guesses]
        is_open = (floors[guesses] < bound) & (counts > 2)
        guesses, counts = guesses[is_open], counts[is_open]
        if not len(guesses):
            break
        largest_first = (-counts).argsort()
        guesses, counts = guesses[largest_first], counts[largest_first]
        members = (answers[guesses] != classes[guesses, None]).argsort(axis=1, kind="stable")
        scores = best_scores(rows, members[:, : counts[0]], counts)
        floors[guesses] += (3 * counts - scores - table.take(counts)).clip(0)
    return floors
