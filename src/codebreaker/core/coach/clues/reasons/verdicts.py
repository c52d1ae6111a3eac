"""The ways in which a supposition can give a row the wrong pegs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import tally
from codebreaker.core.compat import remember
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Board, Row


@remember(14)
def verdicts(board: Board, row: Row) -> list[tuple[str, int]]:
    """Each way by name, the plainest first, with the codes that escape it.

    The last two grant the row its number of pegs, and find too many of them of one sort.
    """
    sets = code_sets(board)
    guess, (solid, hollow) = row
    total = solid + hollow
    in_place = tally(sets, [sets.holding(cell, symbol) for cell, symbol in enumerate(guess)])
    matched = tally(
        sets, [sets.with_copies(s)[guess[: cell + 1].count(s)] for cell, s in enumerate(guess)]
    )
    few_solid = sets.everything ^ in_place[solid + 1]
    right_total = matched[total] ^ matched[total + 1]
    return [
        ("more-solid", few_solid),
        ("fewer-solid", in_place[solid]),
        ("more-pegs", sets.everything ^ matched[total + 1]),
        ("fewer-pegs", matched[total]),
        ("more-of-them-hollow", right_total & in_place[solid]),
        ("more-of-them-solid", right_total & few_solid),
    ]
