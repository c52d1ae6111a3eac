"""What rows show when they are laid side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import Argument
from codebreaker.core.coach.clues.facts import (
    Fact,
    absent,
    counted,
    each_distinct,
    not_in_cell,
    without,
)

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position
    from codebreaker.core.rules.board import Board, Row

_MOST_CHANGES = 3


def add_up(position: Position) -> Arguments:
    """The pegs of rows with no symbol in common stand for different cells of the code."""
    board, rows = position.board, position.rows
    groups: list[tuple[list[int], str]] = [([], "")]
    for row, (guess, _) in enumerate(rows):
        groups += [
            (group + [row], used + guess)
            for group, used in groups
            if len(group) < 3 and without(guess, used) == guess
        ]
        yield None
    for size in (2, 3):
        for group, used in groups:
            others = without(board.digits, used) if len(group) == size else ""
            if others:
                spare = board.cells - sum([sum(rows[row][1]) for row in group])
                if not spare:
                    yield Argument([absent(others)], group)
                elif all(_counts_every_copy(board, rows[row]) for row in group):
                    yield Argument([counted(others, spare, spare)], group)


def _counts_every_copy(board: Board, row: Row) -> bool:
    """Copies in the code beyond those in the row earn no peg, so a row may count too few."""
    guess, pegs = row
    return not board.repeats or all(sum(pegs) < guess.count(symbol) for symbol in guess)


def changed_cells(position: Position) -> Arguments:
    """A change in the solid pegs comes from the cells that changed."""
    board, rows = position.board, position.rows
    for changes in range(1, min(_MOST_CHANGES + 1, board.cells)):
        for worse, (old, (before, _)) in enumerate(rows):
            for better, (new, (after, _)) in enumerate(rows):
                gain = after - before
                if not changes - 1 <= gain <= changes or (not gain and better <= worse):
                    continue
                cells = [cell for cell in range(board.cells) if old[cell] != new[cell]]
                if len(cells) == changes == gain:
                    yield Argument([Fact(n, new[n]) for n in cells], [worse, better], cells=cells)
                elif len(cells) == changes:
                    facts = [
                        not_in_cell(board, n, old[n] + ("" if gain else new[n])) for n in cells
                    ]
                    yield Argument(facts, [worse, better], cells=cells)
            yield None


def changed_symbols(position: Position) -> Arguments:
    """If each symbol exchanged brought a peg, the new ones all score and the old ones did not."""
    board, rows = position.board, position.rows
    for worse, (old, before) in enumerate(rows):
        for better, (new, after) in enumerate(rows):
            gain = sum(after) - sum(before)
            if not 0 < gain < min(_MOST_CHANGES + 1, board.cells):
                continue
            went, came = _surplus(old, new), _surplus(new, old)
            if len(came) == gain:
                facts = [counted(symbol, 0, new.count(symbol)) for symbol in each_distinct(went)]
                facts += [counted(s, new.count(s), board.cells) for s in each_distinct(came)]
                yield Argument(facts, [worse, better], went=went, came=came)
        yield None


def _surplus(code: str, other: str) -> str:
    for symbol in other:
        code = code.replace(symbol, "", 1)
    return "".join(sorted(code))
