"""The two forms of fact, their text, and the codes of which they are true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import each_digit
from codebreaker.core.rules.board import DIGITS

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Board
    from codebreaker.core.rules.codesets import CodeSets

_COUNT, _CELL = "count %s:%s", "cell %s:%s"  # On MicroPython, an f-string is slower.


class Fact:
    """`cell` holds one of `symbols`; or, with no cell, those that do number one of `counts`."""

    def __init__(self, cell: int | None, symbols: str, counts: str = "") -> None:
        self.cell = cell
        self.symbols = symbols
        self.counts = counts
        self.text = _COUNT % (symbols, counts) if cell is None else _CELL % (cell + 1, symbols)

    def is_true_of(self, code: str) -> bool:
        if self.cell is not None:
            return code[self.cell] in self.symbols
        return str(sum([code.count(symbol) for symbol in self.symbols])) in self.counts

    def says_present(self, board: Board) -> bool:
        """Whether all it says is that one of its symbols is in the code."""
        has_no_limit = len(self.counts) == board.cells or (
            len(self.symbols) == 1 and not board.repeats
        )
        return self.counts.startswith("1") and has_no_limit

    def opposite(self, board: Board) -> Fact:
        if self.cell is not None:
            return not_in_cell(board, self.cell, self.symbols)
        return Fact(None, self.symbols, without(DIGITS[: board.cells + 1], self.counts))


def without(symbols: str, unwanted: str) -> str:
    return "".join([symbol for symbol in each_digit(symbols) if symbol not in unwanted])


def each_distinct(symbols: str) -> list[str]:
    return sorted(set(each_digit(symbols)))


def distinct(symbols: str) -> str:
    return "".join(each_distinct(symbols))


def not_in_cell(board: Board, cell: int, symbols: str) -> Fact:
    return Fact(cell, without(board.digits, symbols))


def counted(symbols: str, least: int, most: int) -> Fact:
    return Fact(None, symbols, DIGITS[least : most + 1])


def absent(symbols: str) -> Fact:
    return Fact(None, symbols, "0")


def parse_fact(board: Board, text: str) -> Fact | None:
    """The fact that the text spells on this board, or None."""
    form, _, rest = text.partition(" ")
    left, _, right = rest.partition(":")
    if not (left and right):
        return None
    if form == "cell" and len(left) == 1 and left in DIGITS[1 : board.cells + 1]:
        return None if right.strip(board.digits) else Fact(int(left) - 1, distinct(right))
    if form == "count" and not (left.strip(board.digits) or right.strip(DIGITS[: board.cells + 1])):
        return Fact(None, distinct(left), distinct(right))
    return None


def codes_where(sets: CodeSets, fact: Fact) -> int:
    """The set of codes of which the fact is true."""
    if fact.cell is not None:
        return _holding_any(sets, fact.cell, fact.symbols)
    if len(fact.symbols) == 1:
        at_least = sets.with_copies(fact.symbols) + [0]
    else:
        cells = range(sets.board.cells)
        held = [_holding_any(sets, cell, fact.symbols) for cell in cells]
        at_least = tally(sets, held, int(fact.counts[-1]) + 1)
    if fact.counts == DIGITS[int(fact.counts[0]) : sets.board.cells + 1]:
        return at_least[int(fact.counts[0])]
    codes = 0
    for count in fact.counts:
        codes |= at_least[int(count)] ^ at_least[int(count) + 1]
    return codes


def tally(sets: CodeSets, parts: list[int], top: int) -> list[int]:
    """Item k is the codes that are in at least k of the parts. It goes up to `top`."""
    at_least = [sets.everything] + [0] * top
    for added, part in enumerate(parts, 1):
        for count in range(min(added, top), 0, -1):
            at_least[count] |= at_least[count - 1] & part
    return at_least


def _holding_any(sets: CodeSets, cell: int, symbols: str) -> int:
    if len(symbols) == 1:
        return sets.holding(cell, symbols)
    others = without(sets.board.digits, symbols)
    codes, toggled = (sets.everything, others) if len(others) < len(symbols) else (0, symbols)
    for symbol in toggled:
        codes ^= sets.holding(cell, symbol)
    return codes


def merged(board: Board, facts: list[Fact]) -> list[Fact]:
    """The same facts as few: the absent symbols, other counts, then one for each cell."""
    out = distinct("".join([fact.symbols for fact in facts if fact.counts == "0"]))
    counts: dict[str, Fact] = {}
    cells: dict[int, str] = {}
    for fact in facts:
        if fact.cell is not None:
            cells[fact.cell] = _common(cells.get(fact.cell, board.digits), fact.symbols)
        elif fact.counts != "0":
            counts[fact.text] = fact
    return (
        ([absent(out)] if out else [])
        + [counts[text] for text in sorted(counts)]
        + [Fact(cell, cells[cell]) for cell in sorted(cells)]
    )


def clauses_needed(board: Board, facts: list[Fact]) -> int:
    """How long it takes to state the facts.

    Cells of which the same is said share a clause, and a long list for a cell counts as two.
    """
    clauses = {(fact.symbols, fact.counts) for fact in merged(board, facts)}
    long = [1 for s, counts in clauses if not counts and 2 < len(s) < board.symbols - 2]
    return len(clauses) + len(long)


def _common(some: str, others: str) -> str:
    return "".join([item for item in each_digit(some) if item in others])
