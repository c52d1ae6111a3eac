"""The nouns of a clue: symbols, pegs, cells and rows, each in the forms that its sentences need."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.translator import Translator


class Terms:
    """A board drawn `as_digits` speaks of digits, bulls and cows."""

    def __init__(self, t: Translator, as_digits: bool) -> None:
        self.t = t
        self.as_digits = as_digits

    def symbol(self, symbol: str) -> str:
        """As a subject: `the star`."""
        t = self.t
        if self.as_digits:
            return t("the {digit}", digit=symbol)
        return {
            "1": t("the circle"),
            "2": t("the triangle"),
            "3": t("the square"),
            "4": t("the diamond"),
            "5": t("the star"),
            "6": t("the cross"),
            "7": t("the hexagon"),
            "8": t("the crescent"),
            "9": t("the heart"),
            "0": t("the drop"),
        }[symbol]

    def lacking(self, symbol: str) -> str:
        """As after `no`: `stars`."""
        t = self.t
        if self.as_digits:
            return t("{digit}s", digit=symbol)
        return {
            "1": t("circles"),
            "2": t("triangles"),
            "3": t("squares"),
            "4": t("diamonds"),
            "5": t("stars"),
            "6": t("crosses"),
            "7": t("hexagons"),
            "8": t("crescents"),
            "9": t("hearts"),
            "0": t("drops"),
        }[symbol]

    def copies(self, symbol: str, n: int) -> str:
        """`2 stars`."""
        t = self.t
        if self.as_digits:
            return t.plural("{n} copy of {digit}", "{n} copies of {digit}", n, digit=symbol)
        return {
            "1": t.plural("{n} circle", "{n} circles", n),
            "2": t.plural("{n} triangle", "{n} triangles", n),
            "3": t.plural("{n} square", "{n} squares", n),
            "4": t.plural("{n} diamond", "{n} diamonds", n),
            "5": t.plural("{n} star", "{n} stars", n),
            "6": t.plural("{n} cross", "{n} crosses", n),
            "7": t.plural("{n} hexagon", "{n} hexagons", n),
            "8": t.plural("{n} crescent", "{n} crescents", n),
            "9": t.plural("{n} heart", "{n} hearts", n),
            "0": t.plural("{n} drop", "{n} drops", n),
        }[symbol]

    def handful(self, symbols: str) -> str:
        """`the circle and 2 stars`, for `155`."""
        counts = [(symbol, symbols.count(symbol)) for symbol in sorted(set(symbols))]
        return self.all_of([self.copies(s, n) if n > 1 else self.symbol(s) for s, n in counts])

    def any_symbol(self, symbols: str) -> str:
        return self.one_of([self.symbol(symbol) for symbol in symbols])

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

    def hollow(self, n: int) -> str:
        t = self.t
        if self.as_digits:
            return t.plural("{n} cow", "{n} cows", n)
        return t.plural("{n} hollow peg", "{n} hollow pegs", n)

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

    def one_of(self, items: list[str]) -> str:
        t, others = self.t, ", ".join(items[:-1])
        return t("{others} or {last}", others=others, last=items[-1]) if others else items[0]

    def none_of(self, items: list[str]) -> str:
        """As after `no` or `not`, where languages differ on `or` and `and`."""
        t, others = self.t, ", ".join(items[:-1])
        return t("{denied} or {last}", denied=others, last=items[-1]) if others else items[0]
