"""What a single row shows at a glance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import Argument
from codebreaker.core.coach.clues.facts import (
    absent,
    counted,
    distinct,
    each_distinct,
    not_in_cell,
    without,
)

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position


def no_pegs(position: Position) -> Arguments:
    for row, (guess, pegs) in enumerate(position.rows):
        if not sum(pegs):
            yield Argument([absent(distinct(guess))], [row])


def all_pegs(position: Position) -> Arguments:
    board = position.board
    for row, (guess, pegs) in enumerate(position.rows):
        if sum(pegs) == board.cells:
            others = without(board.digits, guess)
            counts = [counted(s, guess.count(s), guess.count(s)) for s in each_distinct(guess)]
            yield Argument([absent(others)] * bool(others) + counts, [row])


def one_symbol(position: Position) -> Arguments:
    for row, (guess, (solid, _)) in enumerate(position.rows):
        if solid and not guess.strip(guess[0]):
            yield Argument([counted(guess[0], solid, solid)], [row])


def no_solid(position: Position) -> Arguments:
    for row, (guess, (solid, hollow)) in enumerate(position.rows):
        if hollow and not solid:
            board = position.board
            yield Argument([not_in_cell(board, n, s) for n, s in enumerate(guess)], [row])
