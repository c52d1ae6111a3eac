"""Facts as clauses, such as can follow `so` or `suppose`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import without

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.words.terms import Terms
    from codebreaker.core.rules.board import Board


def statements(terms: Terms, board: Board, facts: Sequence[Fact]) -> str:
    """Cells of which the same is said share a clause, and so do symbols."""
    t, clauses = terms.t, []
    for fact in facts:
        if fact.cell is not None:
            cells = [f.cell for f in facts if f.cell is not None and f.symbols == fact.symbols]
            if fact.cell == cells[0]:
                clauses.append(_cells(terms, board, cells, fact.symbols))
        elif len(fact.symbols) > 1 and fact.counts != "0":
            clauses.append(_together(terms, board, fact))
        else:
            alike = [
                f
                for f in facts
                if f.counts == fact.counts and (f.counts == "0" or not f.symbols[1:])
            ]
            if fact is alike[0]:
                clauses.append(_count(terms, board, fact, "".join([f.symbols for f in alike])))
    if len(clauses) == 2:
        return t("{clause}, and {other}", clause=clauses[0], other=clauses[1])
    return "; ".join(clauses)


def denial(terms: Terms, board: Board, fact: Fact) -> str:
    """The opposite of the fact, said without a double negative."""
    t, opposite = terms.t, fact.opposite(board)
    if fact.cell is None:
        return statements(terms, board, [opposite])
    where = terms.in_cells([fact.cell])
    if len(fact.symbols) == 1:
        return t("{symbol} is not {in_cells}", symbol=terms.each(fact.symbols), in_cells=where)
    return t("{symbol} is {in_cells}", symbol=terms.either(opposite.symbols), in_cells=where)


def _cells(terms: Terms, board: Board, cells: list[int], symbols: str) -> str:
    """Names the shorter list."""
    t, where, banned = terms.t, terms.in_cells(cells), without(board.digits, symbols)
    if 0 < len(symbols) < len(banned):
        return t("{symbol} is {in_cells}", symbol=terms.either(symbols), in_cells=where)
    if len(banned) == 1:
        return t("{symbol} cannot be {in_cells}", symbol=terms.each(banned), in_cells=where)
    return t("{symbols} cannot be {in_cells}", symbols=terms.each(banned), in_cells=where)


def _together(terms: Terms, board: Board, fact: Fact) -> str:
    t, either = terms.t, terms.either(fact.symbols)
    if fact.says_present(board):
        return t("{symbol} is in the code", symbol=either)
    return t.plural(
        "exactly {n} cell holds {symbols}",
        "exactly {n} cells hold {symbols}",
        int(fact.counts),
        symbols=either,
    )


def _count(terms: Terms, board: Board, fact: Fact, symbols: str) -> str:
    """What the fact says, of each of these symbols."""
    t, named, is_one = terms.t, terms.each(symbols), len(symbols) == 1
    least, most = int(fact.counts[0]), int(fact.counts[-1])
    if not most and is_one:
        return t("{symbol} is not in the code", symbol=named)
    if not most:
        return t("{symbols} are not in the code", symbols=named)
    if fact.says_present(board) and is_one:
        return t("{symbol} is in the code", symbol=named)
    if fact.says_present(board):
        return t("{symbols} are in the code", symbols=named)
    if least == most:
        often = t("exactly {times}", times=terms.times(least))
    elif least:
        often = t("at least {times}", times=terms.times(least))
    else:
        often = t("at most {times}", times=terms.times(most))
    if is_one:
        return t("{symbol} is in the code {often}", symbol=named, often=often)
    return t("{symbols} are each in the code {often}", symbols=named, often=often)
