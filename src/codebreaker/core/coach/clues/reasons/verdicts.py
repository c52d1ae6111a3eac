"""The ways in which a supposition can give a row the wrong pegs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import tally
from codebreaker.core.compat import remember
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.position import Position
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.rules.board import Board, Row


class Verdicts:
    """Works out each row's on first use."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._by_row: dict[int, list[tuple[str, int]]] = {}

    def on(self, row: int) -> Work[list[tuple[str, int]]]:
        """Each way by name, the plainest first, with the codes that escape it."""
        if row not in self._by_row:
            board, given = self._position.board, self._position.rows[row]
            enough_solid, few_solid = _solid_bounds(board, given)
            yield None
            enough_pegs, few_pegs = _peg_bounds(board, given)
            yield None
            self._by_row[row] = [
                ("more-solid", few_solid),
                ("fewer-solid", enough_solid),
                ("more-pegs", few_pegs),
                ("fewer-pegs", enough_pegs),
            ]
        return self._by_row[row]


@remember(8)
def _solid_bounds(board: Board, row: Row) -> tuple[int, int]:
    sets, (guess, pegs) = code_sets(board), row
    return _bounds(board, [sets.holding(n, symbol) for n, symbol in enumerate(guess)], pegs[0])


@remember(8)
def _peg_bounds(board: Board, row: Row) -> tuple[int, int]:
    sets, (guess, pegs) = code_sets(board), row
    copies = [sets.with_copies(s)[guess[: n + 1].count(s)] for n, s in enumerate(guess)]
    return _bounds(board, copies, sum(pegs))


def _bounds(board: Board, parts: list[int], count: int) -> tuple[int, int]:
    """The codes in at least that many of the parts, and those in at most that many."""
    at_least = tally(code_sets(board), parts, count + 1)
    return at_least[count], at_least[0] ^ at_least[count + 1]
