"""The page's clues and puzzles, for programs."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from codebreaker.catalogues import translator_for
from codebreaker.core.coach.clues import reasoner as model
from codebreaker.core.coach.clues.facts import Fact
from codebreaker.core.coach.clues.finder import solution
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.coach.clues.sentences import sentences, would_give
from codebreaker.core.coach.clues.terms import TOKEN, Terms
from codebreaker.core.coach.puzzles.levels import LEVELS
from codebreaker.core.coach.puzzles.maker import make_puzzle
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import CLASSIC as PEGS_MODE
from codebreaker.core.translator import DEFAULT_LANGUAGE
from codebreaker.core.words.pegs import counted
from codebreaker.notation.rows import Notation
from codebreaker.solver import inputs
from codebreaker.solver.inputs import CLASSIC, Board, InvalidInputError, Row, TooLargeError
from codebreaker.solver.positions import fitting_set

MAX_EXPLAINED_CELLS = 9  # a fact writes a count as one digit
MAX_EXPLAINED_ROWS = 30


@dataclass(frozen=True, kw_only=True)
class Clue:
    """One argument, and all that is new of what follows from it."""

    facts: tuple[str, ...]  # such as "cell 2:56" and "count 3:0"
    rows: tuple[int, ...]  # those that prove them, from 1
    reason: str  # the name of its technique
    text: str


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """Rows that only the secret fits. None of them can be left out."""

    board: Board
    level: int
    rows: list[Row]
    secret: str


def explain(rows: Iterable[Row], *, board: Board | str = CLASSIC) -> list[Clue]:
    """The clues that follow from the rows, the simplest first. A winning row is no argument.

    Raises TooLargeError past 9 cells or 30 rows.
    """
    board = inputs.check_board(board)
    rows = inputs.check_rows(rows, board)
    if board.cells > MAX_EXPLAINED_CELLS or len(rows) > MAX_EXPLAINED_ROWS:
        raise TooLargeError(
            f"Clues take up to {MAX_EXPLAINED_CELLS} cells and {MAX_EXPLAINED_ROWS} rows."
        )
    fitting_set(rows, board)
    return clues_for(rows, Notation(board, translator_for(DEFAULT_LANGUAGE)))


def clues_for(rows: list[Row], notation: Notation) -> list[Clue]:
    """From rows that some code fits, in the notation's symbols and language."""
    board = notation.board
    if board.size == 1:
        return []
    # A win ends the rows that count, since to leave it out would renumber those after it.
    end = next((n for n, (_, (solid, _)) in enumerate(rows) if solid == board.cells), len(rows))
    found = finished(solution(board, rows[:end], uses_all=True))
    return [
        Clue(
            facts=tuple(_fact(fact, notation) for fact in clue.facts),
            rows=tuple(row + 1 for row in clue.rows),
            reason=clue.technique,
            text=_text(clue, notation),
        )
        for clue in (found.clues if found else [])
    ]


def _fact(fact: Fact, notation: Notation) -> str:
    symbols = notation.code(fact.symbols)
    return (
        f"count {symbols}:{fact.counts}" if fact.cell is None else f"cell {fact.cell + 1}:{symbols}"
    )


def _text(clue: model.Clue, notation: Notation) -> str:
    """Symbols stand in brackets, or a digit could be taken for a count or a cell's number."""
    t = notation.t
    said = sentences(Terms(t, as_digits=False), clue)
    cases = [
        " ".join(
            [notation.code(code), would_give(t, row), counted(t, PEGS_MODE, feedback(code, guess))]
        )
        + "."
        for code, row, (guess, _) in clue.cases
    ]
    text = " ".join([said.reason, *cases, said.conclusion])
    return re.sub(TOKEN + "(.)", lambda found: f"[{notation.code(found[1])}]", text)


def puzzle(level: int = 1, seed: int | str | None = None) -> Puzzle:
    """Of a level from 1 to 5. On one release a seed always gives the same one; with none, any."""
    if isinstance(level, bool) or not isinstance(level, Integral) or level not in LEVELS:
        raise InvalidInputError(
            f"{level!r} is not a level: give a whole number from 1 to {len(LEVELS)}."
        )
    if not (seed is None or isinstance(seed, Integral | str)):
        raise InvalidInputError(f"{seed!r} is not a seed: give a whole number or a text.")
    text = secrets.token_hex() if seed is None else str(seed).encode(errors="replace").decode()
    made = finished(make_puzzle(int(level), text))
    assert made
    return Puzzle(board=made.board, level=made.level, rows=list(made.rows), secret=made.secret)
