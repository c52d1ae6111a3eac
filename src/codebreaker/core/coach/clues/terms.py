"""The parts of a clue's sentences: names, nouns, and facts as clauses.

A symbol stands in a sentence as a token, which the page draws and `spoken` turns into its name.
So a translation must keep every symbol in the case of a subject.
"""

from collections.abc import Sequence

from codebreaker.core.coach.clues.facts import Fact, without
from codebreaker.core.rules.board import Board
from codebreaker.core.translator import Translator
from codebreaker.core.words.phrases import symbol_names

TOKEN = "\x02"  # before a symbol's digit


class Terms:
    """A board drawn `as_digits` speaks of bulls and cows."""

    def __init__(self, t: Translator, as_digits: bool) -> None:
        self.t = t
        self.as_digits = as_digits

    def spoken(self, text: str) -> str:
        first, *others = text.split(TOKEN)
        return first + "".join([self.name(part[0]) + part[1:] for part in others])

    def name(self, symbol: str) -> str:
        t = self.t
        return t("the {symbol}", symbol=symbol_names(t, self.as_digits)[symbol])

    def code(self, code: str) -> str:
        return "".join([TOKEN + symbol + " " for symbol in code]).strip()

    def each(self, symbols: str) -> str:
        return self.all_of([TOKEN + symbol for symbol in symbols])

    def either(self, symbols: str) -> str:
        t, others = self.t, ", ".join([TOKEN + symbol for symbol in symbols[:-1]])
        last = TOKEN + symbols[-1]
        return t("{others} or {last}", others=others, last=last) if others else last

    def times(self, n: int) -> str:
        t = self.t
        return (
            t("once") if n == 1 else t("twice") if n == 2 else t.plural("{n} time", "{n} times", n)
        )

    def pegs(self, n: int) -> str:
        t = self.t
        if self.as_digits:
            some = t.plural("{n} bull or cow", "{n} bulls or cows", n)
            return some if n else t("no bulls or cows")
        return t.plural("{n} peg", "{n} pegs", n) if n else t("no pegs at all")

    def solid(self, n: int) -> str:
        t = self.t
        if self.as_digits:
            return t.plural("{n} bull", "{n} bulls", n) if n else t("no bulls")
        return t.plural("{n} solid peg", "{n} solid pegs", n) if n else t("no solid pegs")

    def in_cells(self, cells: Sequence[int]) -> str:
        t, numbers = self.t, self.numbers(cells)
        if len(cells) == 1:
            return t("in cell {number}", number=numbers)
        return t("in cells {numbers}", numbers=numbers)

    def numbers(self, places: Sequence[int]) -> str:
        return self.all_of([str(place + 1) for place in sorted(places)])

    def all_of(self, items: list[str]) -> str:
        t, others = self.t, ", ".join(items[:-1])
        return t("{others} and {last}", others=others, last=items[-1]) if others else items[0]


def technique_name(t: Translator, technique: str, as_digits: bool = False) -> str:
    return {
        "no-pegs": t("All misses") if as_digits else t("No pegs"),
        "all-pegs": t("Full set"),
        "one-symbol": t("One symbol"),
        "no-solid": t("Only cows") if as_digits else t("Only hollow"),
        "last-symbol": t("Last symbol"),
        "solid-left": t("Last places"),
        "pegs-left": t("Must score"),
        "pegs-spent": t("Score used up") if as_digits else t("Pegs used up"),
        "solid-spent": t("Bulls used up") if as_digits else t("Solids used up"),
        "elimination": t("No other way"),
        "add-up": t("Add up"),
        "changed-cells": t("Spot the change"),
        "changed-symbols": t("The trade"),
        "suppose": t("What if"),
        "chain": t("What if, twice"),
        "cases": t("Try each"),
    }[technique]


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
