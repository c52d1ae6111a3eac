"""The nouns of a clue: symbols, pegs, cells and rows.

A symbol stands in a sentence as a token, which the page draws and `spoken` turns into its name.
So a translation must keep every symbol in the case of a subject.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.words.phrases import symbol_names

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.translator import Translator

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
