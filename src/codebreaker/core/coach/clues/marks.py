"""Facts as marks in the notes, and marks as facts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import Fact, absent, counted, not_in_cell, without
from codebreaker.core.game.notes import OPEN, OUT, SURE, WHOLE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.game.notes import Notes
    from codebreaker.core.rules.board import Board

    Mark = tuple[int, str, str]  # a place, a symbol and its state


def marked(board: Board, notes: Notes, facts: Sequence[Fact]) -> Notes:
    """The very same notes, if they show all of the facts that notes can."""
    for fact in facts:
        for place, symbol, state in _marks(board, fact):
            if not (state == OUT and symbol in notes.absent):
                notes = notes.marked(board.cells, place, symbol, state)
    return notes


def shows(board: Board, notes: Notes, facts: Sequence[Fact]) -> bool:
    """Whether the notes say all that the facts do. They have no mark for a number of copies."""
    if notes.sure and all(len(symbols) == 1 for symbols in notes.sure[1:]):
        return all(fact.is_true_of("".join(notes.sure[1:])) for fact in facts)
    counts = [fact for fact in facts if fact.cell is None and fact.counts != "0"]
    is_plain = all(len(one.symbols) == 1 and one.says_present(board) for one in counts)
    return is_plain and marked(board, notes, facts) is notes


def marks_in(board: Board, notes: Notes) -> list[Mark]:
    """Those that say most come first."""
    squares = [(place, symbol) for place in range(board.cells + 1) for symbol in board.digits]
    return [
        (place, symbol, state)
        for state in (SURE, OUT)
        for place, symbol in squares
        if notes.state(place, symbol) == state
    ]


def lifted(board: Board, notes: Notes, marks: Sequence[Mark]) -> Notes:
    """The very same notes, if they have none of these marks."""
    for place, symbol, state in marks:
        if notes.state(place, symbol) == state:
            notes = notes.marked(board.cells, place, symbol, OPEN)
    return notes


def facts_of_marks(board: Board, marks: Sequence[Mark]) -> list[Fact]:
    """The symbols that are out of one cell share a fact."""
    facts, out = [], [""] * board.cells
    for place, symbol, state in marks:
        if place != WHOLE and state == OUT:
            out[place - 1] += symbol
        else:
            facts.append(fact_of_mark(board, place, symbol, state))
    return facts + [not_in_cell(board, cell, some) for cell, some in enumerate(out) if some]


def fact_of_mark(board: Board, place: int, symbol: str, state: str) -> Fact:
    if place == WHOLE:
        return absent(symbol) if state == OUT else counted(symbol, 1, board.cells)
    return not_in_cell(board, place - 1, symbol) if state == OUT else Fact(place - 1, symbol)


def _marks(board: Board, fact: Fact) -> list[Mark]:
    if fact.cell is not None and len(fact.symbols) == 1:
        return [(fact.cell + 1, fact.symbols, SURE)]
    if fact.cell is not None:
        return [(fact.cell + 1, symbol, OUT) for symbol in without(board.digits, fact.symbols)]
    if fact.counts == "0":
        return [(WHOLE, symbol, OUT) for symbol in fact.symbols]
    is_in = len(fact.symbols) == 1 or (fact.counts == str(len(fact.symbols)) and not board.repeats)
    return [(WHOLE, symbol, SURE) for symbol in fact.symbols if is_in and fact.counts[0] != "0"]
