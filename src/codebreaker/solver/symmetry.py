"""Guesses that need no rating, because a lower one is sure to split the candidates alike."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from codebreaker.core.rules.board import Board
from codebreaker.solver.answers import Codes
from codebreaker.solver.methods import Array


class Swap(NamedTuple):
    """An exchange of two cells, of two symbols, or of both: where each one comes from."""

    cells: tuple[int, ...]
    symbols: tuple[int, ...]


def all_swaps(board: Board) -> tuple[Swap, ...]:
    cells, symbols = _exchanges(board.cells), _exchanges(board.symbols)
    return tuple(Swap(one, other) for one in cells for other in symbols)[1:]


def swaps_after(swaps: tuple[Swap, ...], guess: list[int]) -> tuple[Swap, ...]:
    """A swap that leaves every guess so far as it is also leaves the candidates as they are."""
    return tuple(swap for swap in swaps if [swap.symbols[guess[c]] for c in swap.cells] == guess)


def distinct_guesses(codes: Codes, live_symbols: int, swaps: tuple[Swap, ...]) -> Array:
    """The guesses worth rating. `live_symbols` has a bit for each symbol in some candidate."""
    # A symbol that no candidate holds earns no peg, so the lowest such symbol does for them all.
    allowed = live_symbols | (live_symbols + 1)
    guesses = np.flatnonzero(codes.used_symbols | allowed == allowed)
    place_values = codes.board.symbols ** np.arange(codes.board.cells)[::-1]
    for swap in swaps:
        mirrored = np.array(swap.symbols)[codes.symbols[guesses][:, swap.cells]] @ place_values
        guesses = guesses[guesses <= mirrored]
    return guesses


def _exchanges(count: int) -> list[tuple[int, ...]]:
    """No change, and then each exchange of two items."""
    orders = [tuple(range(count))]
    for one, other in combinations(range(count), 2):
        orders.append(tuple({one: other, other: one}.get(item, item) for item in range(count)))
    return orders
