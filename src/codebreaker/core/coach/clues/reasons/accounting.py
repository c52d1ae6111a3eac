"""A row's pegs, set against what is known: either all are explained, or few symbols still can."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.argument import Argument
from codebreaker.core.coach.clues.facts import Fact, absent, counted, distinct, not_in_cell

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position


def solid_left(position: Position) -> Arguments:
    """A row can be right in only as many cells as it has solid pegs."""
    known = position.known
    for row, (guess, (solid, _)) in enumerate(position.rows):
        cells = [cell for cell, symbol in enumerate(guess) if symbol in known.options[cell]]
        if len(cells) == solid < len(guess):
            for cell in cells:
                if cell not in known.placed:
                    bans = [known.banned[n][s] for n, s in enumerate(guess) if n not in cells]
                    yield Argument(Fact(cell, guess[cell]), [row], bans, cells=cells)


def solid_spent(position: Position) -> Arguments:
    """Cells that are known already explain all of a row's solid pegs."""
    known = position.known
    for row, (guess, (solid, _)) in enumerate(position.rows if known.placed else ()):
        cells = [cell for cell, symbol in enumerate(guess) if symbol == known.options[cell]]
        if cells and len(cells) == solid:
            placed = [known.placed[cell] for cell in cells]
            for cell, symbol in enumerate(guess):
                if cell not in cells and symbol in known.options[cell]:
                    fact = not_in_cell(position.board, cell, symbol)
                    yield Argument(fact, [row], placed, cells=cells)


def pegs_left(position: Position) -> Arguments:
    """So few of a row's symbols can still score that all of them must, or that just one does."""
    known = position.known
    for row, (guess, pegs) in enumerate(position.rows):
        scoring, limits, total = "", [], sum(pegs)
        for symbol in distinct(guess):
            most, premises = known.most[symbol]
            if most < guess.count(symbol):
                limits += premises
            scoring += symbol * min(most, guess.count(symbol))
        if not (limits and total):
            continue
        if len(scoring) == total:
            for symbol in distinct(scoring):
                if known.least[symbol][0] < scoring.count(symbol):
                    fact = counted(symbol, scoring.count(symbol), len(guess))
                    yield Argument(fact, [row], limits, scoring=scoring)
        elif not scoring.strip(scoring[0]):
            fact = counted(scoring[0], total, total)
            yield Argument(fact, [row], limits, scoring=scoring[:total])


def pegs_spent(position: Position) -> Arguments:
    """Symbols known to be in the code explain all of a row's pegs."""
    known = position.known
    for row, (guess, pegs) in enumerate(position.rows):
        scoring, present, idle = "", [], ""
        for symbol in distinct(guess):
            least, premises = known.least[symbol]
            scoring += symbol * min(least, guess.count(symbol))
            present += premises
            if not least and symbol not in known.out:
                idle += symbol
        if scoring and len(scoring) == sum(pegs):
            if idle:
                yield Argument(absent(idle), [row], present, scoring=scoring)
            for symbol in distinct(scoring):
                copies = scoring.count(symbol)
                if copies < min(guess.count(symbol), known.most[symbol][0]):
                    yield Argument(counted(symbol, copies, copies), [row], present, scoring=scoring)
