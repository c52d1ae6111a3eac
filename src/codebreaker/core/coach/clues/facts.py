"""The two forms of fact: their text, the codes of which they are true, and their marks in notes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from codebreaker.core.compat import remember
from codebreaker.core.game.notes import OPEN, OUT, SURE, WHOLE, Notes
from codebreaker.core.rules.board import DIGITS, Board
from codebreaker.core.rules.codesets import CodeSets, code_sets

Mark: TypeAlias = tuple[int, str, str]  # a place, a symbol and its state


class Fact:
    """`cell` holds one of `symbols`; or, with no cell, those that do number one of `counts`."""

    def __init__(self, cell: int | None, symbols: str, counts: str = "") -> None:
        self.cell = cell
        self.symbols = symbols
        self.counts = counts
        self.text = f"count {symbols}:{counts}" if cell is None else f"cell {cell + 1}:{symbols}"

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
    return "".join([symbol for symbol in symbols if symbol not in unwanted])


def distinct(symbols: str) -> str:
    return "".join(sorted(set(symbols)))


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


def codes_where(board: Board, fact: Fact) -> int:
    """The set of codes of which the fact is true."""
    return _codes_where(board, fact.cell, fact.symbols, fact.counts)


@remember(32)
def _codes_where(board: Board, cell: int | None, symbols: str, counts: str) -> int:
    sets = code_sets(board)
    if cell is not None:
        return _holding_any(sets, cell, symbols)
    if len(symbols) == 1:
        at_least = sets.with_copies(symbols) + [0]
    else:
        held = [_holding_any(sets, cell, symbols) for cell in range(board.cells)]
        at_least = tally(sets, held, int(counts[-1]) + 1)
    codes = 0
    for count in counts:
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
    codes = 0
    for symbol in symbols:
        codes |= sets.holding(cell, symbol)
    return codes


def merged(board: Board, facts: list[Fact]) -> list[Fact]:
    """The same facts as few: the absent symbols, other counts, then one for each cell."""
    out = distinct("".join([fact.symbols for fact in facts if fact.counts == "0"]))
    counts: dict[str, Fact] = {}
    cells: dict[int, str] = {}
    for fact in facts:
        if fact.cell is not None:
            cells[fact.cell] = without(
                cells.get(fact.cell, board.digits), fact.opposite(board).symbols
            )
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


def marked(board: Board, notes: Notes, facts: Sequence[Fact]) -> Notes:
    """The very same notes, if they show all of the facts that notes can."""
    for fact in facts:
        for place, symbol, state in _marks(board, fact):
            if not (state == OUT and symbol in notes.absent):
                notes = notes.marked(board.cells, place, symbol, state)
    return notes


def shows(board: Board, notes: Notes, facts: Sequence[Fact]) -> bool:
    """Whether the notes say all that the facts do. They have no mark for a number of copies."""
    if notes.sure and all(len(symbols) == 1 for symbols in notes.sure[1:]):
        return all(fact.is_true_of("".join(notes.sure[1:])) for fact in facts)
    counts = [fact for fact in facts if fact.cell is None and fact.counts != "0"]
    is_plain = all(len(one.symbols) == 1 and one.says_present(board) for one in counts)
    return is_plain and marked(board, notes, facts) is notes


def marks_in(board: Board, notes: Notes) -> list[Mark]:
    """Those that say most come first."""
    squares = [(place, symbol) for place in range(board.cells + 1) for symbol in board.digits]
    return [
        (place, symbol, state)
        for state in (SURE, OUT)
        for place, symbol in squares
        if notes.state(place, symbol) == state
    ]


def lifted(board: Board, notes: Notes, marks: Sequence[Mark]) -> Notes:
    """The very same notes, if they have none of these marks."""
    for place, symbol, state in marks:
        if notes.state(place, symbol) == state:
            notes = notes.marked(board.cells, place, symbol, OPEN)
    return notes


def facts_of_marks(board: Board, marks: Sequence[Mark]) -> list[Fact]:
    """The symbols that are out of one cell share a fact."""
    facts, out = [], [""] * board.cells
    for place, symbol, state in marks:
        if place != WHOLE and state == OUT:
            out[place - 1] += symbol
        else:
            facts.append(fact_of_mark(board, place, symbol, state))
    return facts + [not_in_cell(board, cell, some) for cell, some in enumerate(out) if some]


def fact_of_mark(board: Board, place: int, symbol: str, state: str) -> Fact:
    if place == WHOLE:
        return absent(symbol) if state == OUT else counted(symbol, 1, board.cells)
    return not_in_cell(board, place - 1, symbol) if state == OUT else Fact(place - 1, symbol)


def _marks(board: Board, fact: Fact) -> list[Mark]:
    if fact.cell is not None and len(fact.symbols) == 1:
        return [(fact.cell + 1, fact.symbols, SURE)]
    if fact.cell is not None:
        return [(fact.cell + 1, symbol, OUT) for symbol in without(board.digits, fact.symbols)]
    if fact.counts == "0":
        return [(WHOLE, symbol, OUT) for symbol in fact.symbols]
    is_in = len(fact.symbols) == 1 or (fact.counts == str(len(fact.symbols)) and not board.repeats)
    return [(WHOLE, symbol, SURE) for symbol in fact.symbols if is_in and fact.counts[0] != "0"]
