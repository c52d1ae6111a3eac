"""Clues as pencil marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.clue import fact_of_record
from codebreaker.core.coach.clues.facts import Fact, distinct, not_in_cell, without

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.finder import ClueResult
    from codebreaker.core.rules.board import Board

    # The symbols crossed out everywhere, and those in each cell: for every cell, or for none.
    Marks = tuple[str, tuple[str, ...]]


def facts_shown(clue: Clue) -> list[Fact]:
    """Its fact, and those for the row's other cells that its sentence has proved as well."""
    board, kind, cells = clue.board, clue.kind, clue.details.get("cells", ())
    others = [cell for cell in range(board.cells) if cell != clue.fact.cell]
    guess = clue.cited[-1][1][0] if clue.cited else ""
    if kind in ("no-solid", "solid-spent"):
        return [clue.fact] + [not_in_cell(board, n, guess[n]) for n in others if n not in cells]
    if kind == "solid-left" or (kind == "changed-cells" and len(clue.conclusion.symbols) == 1):
        return [clue.fact] + [Fact(n, guess[n]) for n in others if n in cells]
    return [clue.fact]


def marks_of_result(board: Board, result: ClueResult) -> Marks:
    """Its clue's; or, when none is left, those of all that has been told."""
    clue = result.clue
    marks: Marks = ("", ())
    for fact in facts_shown(clue) if clue else [fact_of_record(board, r) for r in result.told]:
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
