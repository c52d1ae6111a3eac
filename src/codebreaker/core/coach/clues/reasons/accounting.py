"""A row's pegs, set against what is known: either all are explained, or few symbols still can."""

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
from codebreaker.core.compat import each_digit

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position


def last_symbol(position: Position) -> Arguments:
    """Every other symbol has been ruled out of a cell."""
    known = position.known
    for cell, options in enumerate(known.options):
        if len(options) == 1 and cell not in known.placed:
            bans = [known.banned[cell][s] for s in without(position.board.digits, options)]
            yield Argument([Fact(cell, options)], [], bans, cells=[cell])


def solid_left(position: Position) -> Arguments:
    """A row can be right in only as many cells as it has solid pegs."""
    known = position.known
    for row, (guess, (solid, _)) in enumerate(position.rows):
        cells = [n for n, symbol in enumerate(each_digit(guess)) if symbol in known.options[n]]
        if len(cells) == solid and any(cell not in known.placed for cell in cells):
            bans = [known.banned[n][s] for n, s in enumerate(guess) if n not in cells]
            yield Argument([Fact(cell, guess[cell]) for cell in cells], [row], bans, cells=cells)


def solid_spent(position: Position) -> Arguments:
    """Cells that are known already explain all of a row's solid pegs."""
    known = position.known
    for row, (guess, (solid, _)) in enumerate(position.rows if known.placed else ()):
        cells = [n for n, symbol in enumerate(each_digit(guess)) if symbol == known.options[n]]
        if cells and len(cells) == solid:
            placed = [known.placed[cell] for cell in cells]
            facts = [
                not_in_cell(position.board, n, s) for n, s in enumerate(guess) if n not in cells
            ]
            yield Argument(facts, [row], placed, cells=cells)


def pegs_left(position: Position) -> Arguments:
    """So few of a row's symbols can still score that all of them must, or that just one does."""
    known = position.known
    for row, (guess, pegs) in enumerate(position.rows):
        scoring, limits, total = "", [], sum(pegs)
        for symbol in each_distinct(guess):
            most, premises = known.most[symbol]
            if most < guess.count(symbol):
                limits += premises
            scoring += symbol * min(most, guess.count(symbol))
        if not (limits and total):
            continue
        if len(scoring) == total:
            facts = [counted(s, scoring.count(s), len(guess)) for s in each_distinct(scoring)]
            yield Argument(facts, [row], limits, scoring=scoring)
        elif not scoring.strip(scoring[0]):
            fact = counted(scoring[0], total, total)
            yield Argument([fact], [row], limits, scoring=scoring[:total])


def pegs_spent(position: Position) -> Arguments:
    """Symbols known to be in the code explain all of a row's pegs."""
    known = position.known
    for row, (guess, pegs) in enumerate(position.rows):
        scoring, present, idle = "", [], ""
        for symbol in each_distinct(guess):
            least, premises = known.least[symbol]
            scoring += symbol * min(least, guess.count(symbol))
            present += premises
            if not least and symbol not in known.out:
                idle += symbol
        if scoring and len(scoring) == sum(pegs):
            facts = [absent(idle)] if idle else []
            for symbol in each_distinct(scoring):
                copies = scoring.count(symbol)
                if copies < min(guess.count(symbol), known.most[symbol][0]):
                    facts.append(counted(symbol, copies, copies))
            yield Argument(facts, [row], present, scoring=scoring)
