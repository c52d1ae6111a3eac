"""Facts as clauses, such as can follow `so` or `suppose`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.words.terms import Terms
    from codebreaker.core.rules.board import Board


def statement(terms: Terms, board: Board, fact: Fact, supposed: bool = False) -> str:
    if fact.cell is None:
        return _count(terms, board, fact)
    return _cells(terms, board, [fact.cell], fact.symbols, supposed)


def statements(terms: Terms, board: Board, facts: list[Fact]) -> str:
    """Cells of which the same is said share a clause, and so do symbols that are in the code."""
    t, clauses = terms.t, []
    present = [fact for fact in facts if len(fact.symbols) == 1 and _says_present(board, fact)]
    for fact in facts:
        if fact.cell is not None:
            cells = [f.cell for f in facts if f.cell is not None and f.symbols == fact.symbols]
            if fact.cell == cells[0]:
                clauses.append(_cells(terms, board, cells, fact.symbols, False))
        elif len(present) < 2 or fact not in present:
            clauses.append(_count(terms, board, fact))
        elif fact is present[0]:
            symbols = terms.handful("".join([fact.symbols for fact in present]))
            clauses.append(t("{several} are in the code", several=symbols))
    return "; ".join(clauses)


def _cells(terms: Terms, board: Board, cells: list[int], symbols: str, supposed: bool) -> str:
    """Names the shorter list. On a tie, a supposition and its denial name the same one."""
    t, where = terms.t, terms.in_cells(cells)
    banned = [symbol for symbol in board.digits if symbol not in symbols]
    if len(symbols) < len(banned) + supposed:
        return t("{symbols} is {in_cells}", symbols=terms.any_symbol(symbols), in_cells=where)
    if len(banned) == len(cells) == 1:
        return t("{symbol} is not {in_cell}", symbol=terms.symbol(banned[0]), in_cell=where)
    lacking = terms.none_of([terms.lacking(symbol) for symbol in banned])
    return t("there are no {symbols} {in_cells}", symbols=lacking, in_cells=where)


def _says_present(board: Board, fact: Fact) -> bool:
    has_no_limit = len(fact.counts) == board.cells or (len(fact.symbols) == 1 and not board.repeats)
    return fact.counts.startswith("1") and has_no_limit


def _count(terms: Terms, board: Board, fact: Fact) -> str:
    t, symbols = terms.t, fact.symbols
    least, most = int(fact.counts[0]), int(fact.counts[-1])
    if not most:
        lacking = terms.none_of([terms.lacking(symbol) for symbol in symbols])
        return t("the code has no {symbols}", symbols=lacking)
    if _says_present(board, fact):
        return t("{symbols} is in the code", symbols=terms.any_symbol(symbols))
    if len(symbols) > 1:
        return t.plural(
            "exactly {n} cell holds {symbols}",
            "exactly {n} cells hold {symbols}",
            least,
            symbols=terms.any_symbol(symbols),
        )
    if least == most:
        return t("the code has exactly {copies}", copies=terms.copies(symbols, least))
    if most == board.cells:
        return t("the code has at least {copies}", copies=terms.copies(symbols, least))
    if not least:
        return t("the code has at most {copies}", copies=terms.copies(symbols, most))
    copies = terms.copies(symbols, most)
    return t("the code has at least {least} and at most {copies}", least=least, copies=copies)
