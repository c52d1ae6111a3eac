"""What has been deduced so far, broken into the smallest premises that an argument can cite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.evidence import rows_in
from codebreaker.core.coach.clues.facts import Fact, absent, counted, not_in_cell, without

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.evidence import Evidence
    from codebreaker.core.coach.clues.slices import Work


class Premise:
    """A fact, its codes, the mask of rows that prove it, and the clues that lead to it."""

    def __init__(self, fact: Fact, codes: int, rows: int, clues: int = 0) -> None:
        self.fact = fact
        self.codes = codes
        self.rows = rows
        self.clues = clues  # as in `Clue.needs`
        # An argument is best built on premises that need few rows, and that say much.
        says_little = fact.cell is not None and len(fact.symbols) > 1
        self.cost = 2 * len(rows_in(rows)) + 3 * says_little


class Knowledge:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.board = board = evidence.board
        self.codes = evidence.sets.everything
        self.premises: list[Premise] = []  # The cheapest first.
        self.options = [board.digits] * board.cells
        self.banned: list[dict[str, Premise]] = [{} for _ in range(board.cells)]
        self.placed: dict[int, Premise] = {}
        self.out = ""
        self._clues = 0  # those that lead to the fact that is being learnt
        self.least: dict[str, tuple[int, list[Premise]]] = {s: (0, []) for s in board.digits}
        self.most: dict[str, tuple[int, list[Premise]]] = {
            symbol: (board.cells if board.repeats else 1, []) for symbol in board.digits
        }

    def is_news(self, fact: Fact) -> bool:
        if fact.cell is not None and len(fact.symbols) == 1:
            return fact.cell not in self.placed
        if fact.cell is not None:
            return bool(self.options[fact.cell].strip(fact.symbols))
        if fact.counts == "0":
            return bool(fact.symbols.strip(self.out))
        return self.codes & self.evidence.codes(fact) != self.codes

    def learn(self, fact: Fact, rows: int, clues: int = 0) -> Work[None]:
        self._clues = clues
        if fact.cell is not None:
            self._learn_cell(fact.cell, fact.symbols, rows)
            if len(fact.symbols) == 1 and not self.board.repeats:
                self._use_up(fact.cell, fact.symbols)
        elif fact.counts == "0":
            for symbol in without(fact.symbols, self.out):
                self._learn_absent(symbol, rows)
        else:
            self._learn_count(fact, rows)
        yield None

    def _learn_cell(self, cell: int, symbols: str, rows: int) -> None:
        if len(symbols) > 1:
            for symbol in without(self.options[cell], symbols):
                self._ban(cell, symbol, self._add(not_in_cell(self.board, cell, symbol), rows))
        elif cell not in self.placed:
            premise = self.placed[cell] = self._add(Fact(cell, symbols), rows)
            for symbol in without(self.options[cell], symbols):
                self._ban(cell, symbol, premise)
            copies = [self.placed[n] for n in sorted(self.placed) if self.options[n] == symbols]
            if len(copies) > self.least[symbols][0]:
                self.least[symbols] = len(copies), copies

    def _use_up(self, cell: int, symbol: str) -> None:
        for other, options in enumerate(self.options):
            if other != cell and symbol in options:
                self._ban(other, symbol, self.placed[cell])

    def _learn_absent(self, symbol: str, rows: int) -> None:
        premise = self._add(absent(symbol), rows)
        self.out += symbol
        self.most[symbol] = 0, [premise]
        for cell, banned in enumerate(self.banned):
            if symbol not in banned or premise.cost <= banned[symbol].cost:
                self._ban(cell, symbol, premise)

    def _learn_count(self, fact: Fact, rows: int) -> None:
        premise = self._add(fact, rows)
        if len(fact.symbols) == 1:
            least, most = int(fact.counts[0]), int(fact.counts[-1])
            if least > self.least[fact.symbols][0]:
                self.least[fact.symbols] = least, [premise]
            if most < self.most[fact.symbols][0]:
                self.most[fact.symbols] = most, [premise]
        elif not self.board.repeats and fact.counts == str(len(fact.symbols)):
            for symbol in fact.symbols:
                self._learn_count(counted(symbol, 1, 1), rows)

    def _ban(self, cell: int, symbol: str, premise: Premise) -> None:
        self.options[cell] = self.options[cell].replace(symbol, "")
        self.banned[cell][symbol] = premise

    def _add(self, fact: Fact, rows: int) -> Premise:
        premise = Premise(fact, self.evidence.codes(fact), rows, self._clues)
        self.codes &= premise.codes
        # MicroPython's sort is not stable, and both interpreters must find the same clues.
        place = len(self.premises)
        while place and self.premises[place - 1].cost > premise.cost:
            place -= 1
        self.premises.insert(place, premise)
        return premise
