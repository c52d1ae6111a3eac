"""Rules out hundreds of guesses at once, by a look at each of their classes.

Nearly every guess of a proof fails on the floors of its classes. Those are found here in rounds:
one more class of every guess that is still under the bound.
"""

import numpy as np

from codebreaker.solver import bounds
from codebreaker.solver.answer_bits import best_scores
from codebreaker.solver.methods import Array


def raised_floors(
    bits: Array, class_of: Array, sizes: Array, floor_by_size: Array, bound: int
) -> Array:
    """Each guess's floor, raised until it reaches the bound or has had all that a look can give.

    `bits[c]` is candidate c's answer bits. `class_of[g, c]` is the class in which guess g puts it,
    and `sizes[k, g]` is the size of class k.
    """
    floors = len(bits) + bounds.summed(floor_by_size, sizes)
    sizes = sizes[:-1].astype(np.int32)
    # First the classes with about as many codes as there are answers, which gain the most for the
    # work. Those of two or fewer come last.
    promise = np.where(
        sizes > 2,
        -np.abs(sizes - len(sizes)) - (len(sizes) - sizes).clip(0),
        -len(bits) - 2 * len(sizes),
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
        members = (class_of[guesses] != classes[guesses, None]).argsort(axis=1, kind="stable")
        scores = best_scores(bits, members[:, : counts[0]], counts)
        floors[guesses] += (3 * counts - scores - floor_by_size.take(counts)).clip(0)
    return floors
