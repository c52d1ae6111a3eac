"""Clues as pencil marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.clue import fact_of_record
from codebreaker.core.coach.clues.facts import distinct, without

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.rules.board import Board

    # The symbols crossed out everywhere, and those in each cell: for every cell, or for none.
    Marks = tuple[str, tuple[str, ...]]


def marks_of_clue(clue: Clue) -> Marks:
    """A row with no solid pegs is marked whole, as its sentence speaks of the whole."""
    if clue.kind == "no-solid":
        return marked(marks_of_fact(clue.board, clue.fact), ("", tuple(clue.cited[0][1][0])))
    return marks_of_fact(clue.board, clue.fact)


def marks_of_records(board: Board, told: Sequence[str]) -> Marks:
    marks: Marks = ("", ())
    for fact in [fact_of_record(board, record) for record in told]:
        marks = marked(marks, marks_of_fact(board, fact)) if fact else marks
    return marks


def marked(marks: Marks, more: Marks) -> Marks:
    """Both together. What is crossed out everywhere needs no new mark in a cell."""
    crossed, none = distinct(marks[0] + more[0]), [""] * len(marks[1] or more[1])
    pairs = zip(marks[1] or none, more[1] or none)
    cells = tuple([distinct(old + without(new, crossed)) for old, new in pairs])
    return crossed, cells if any(cells) else ()


def marks_of_fact(board: Board, fact: Fact) -> Marks:
    others = without(board.digits, fact.symbols)
    if fact.cell is None:
        return {"0": fact.symbols, str(board.cells): others}.get(fact.counts, ""), ()
    elsewhere = fact.symbols if len(fact.symbols) == 1 and not board.repeats else ""
    return "", tuple([others if cell == fact.cell else elsewhere for cell in range(board.cells)])
