"""All that a technique may look at: the rows, what is known, and what there is still to prove."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from codebreaker.core.coach.clues.facts import (
    Fact,
    absent,
    codes_where,
    counted,
    not_in_cell,
    without,
)
from codebreaker.core.compat import remember
from codebreaker.core.rules.board import Board, Row
from codebreaker.core.rules.codesets import code_sets

Goal: TypeAlias = tuple[Fact, int]  # with the codes of its opposite
Arguments: TypeAlias = Iterator["Argument"]

MOST_CLAUSES = 3  # A sentence that recalls more than this is too long to follow.
_MOST_PREMISES = 7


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


class Argument:
    """The `facts` follow from the `cited` rows and the premises. `details` are for its sentence."""

    def __init__(
        self,
        facts: list[Fact],
        cited: Sequence[int],
        premises: Sequence[Premise] = (),
        **details: Any,
    ) -> None:
        self.facts = facts
        self.cited = cited
        self.premises = premises
        self.details = details


@remember(14)
def codes_fitting(board: Board, row: Row) -> int:
    sets = code_sets(board)
    return sets.narrow(sets.everything, row)


def rows_in(mask: int) -> list[int]:
    return [row for row in range(len(bin(mask))) if mask >> row & 1]


class Knowledge:
    """What has been deduced so far, broken into the smallest premises that an argument can cite.

    `steps` counts the work done, in steps of a few dozen operations on sets. A search gives up by
    that count, since unlike time it is the same everywhere.
    """

    def __init__(self, board: Board, rows: Sequence[Row]) -> None:
        self.board = board
        self.rows = rows
        self.sets = code_sets(board)
        self.steps = 0
        self.by_row: list[int] = []  # the codes that fit each row that has been read
        self.candidates = self.sets.everything  # those that fit them all
        self.codes = self.sets.everything  # those that the premises allow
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
        self._goals: list[Goal] | None = None
        self._goals_as_of = -1

    @property
    def is_settled(self) -> bool:
        return len(self.placed) == self.board.cells

    def read(self, row: Row) -> None:
        self.by_row.append(codes_fitting(self.board, row))
        self.candidates &= self.by_row[-1]
        self.steps += 1

    def fitting(self, mask: int) -> int:
        """The codes that fit those rows."""
        codes = self.sets.everything
        for row in rows_in(mask):
            codes &= self.by_row[row]
        return codes

    def proves(self, mask: int, fact: Fact) -> bool:
        fitting = self.fitting(mask)
        return fitting & codes_where(self.board, fact) == fitting

    def fewest_rows(self, mask: int, codes: int) -> int:
        """Those rows, less all that are not needed to rule out the codes. Later rows go first."""
        for row in reversed(rows_in(mask)):
            self.steps += 1
            if not codes & self.fitting(mask ^ (1 << row)):
                mask ^= 1 << row
        return mask

    def premises_against(
        self, codes: int, premises: list[Premise], most: int = _MOST_PREMISES
    ) -> list[Premise] | None:
        """A few premises that together rule out all the codes, with none to spare; or None.

        The one that removes the last code is needed. Take it, and look again among those before.
        """
        needed: list[Premise] = []
        while codes:
            left, earlier = codes, []
            for premise in premises:
                earlier.append(premise)
                left &= premise.codes
                if not left:
                    break
            if left or len(needed) == most:
                return None
            needed.append(earlier.pop())
            codes &= needed[-1].codes
            premises = earlier
            self.steps += 1
        return needed

    def goals(self) -> list[Goal]:
        """The plain facts that the rows prove and that are still news, each with its exceptions."""
        board = self.board
        if self._goals is None:
            facts = self.plain_facts(self.candidates)
            self._goals = [(fact, codes_where(board, fact.opposite(board))) for fact in facts]
            self.steps += 1
        if self._goals_as_of != len(self.premises):
            self._goals = [goal for goal in self._goals if self.is_news(goal[0])]
            self._goals_as_of = len(self.premises)
            self.steps += 1
        return self._goals

    def plain_facts(self, codes: int) -> list[Fact]:
        """What is true of all these codes and of one symbol, those that say most first.

        The codes must agree with what is known. Cells and symbols that it settles are left out.
        """
        board, sets = self.board, self.sets
        placed, banned, held = [], [], ""
        for cell, options in enumerate(self.options):
            if len(options) > 1:
                left = "".join([s for s in options if codes & sets.holding(cell, s)])
                placed += [Fact(cell, left)] if len(left) == 1 else []
                banned += [not_in_cell(board, cell, symbol) for symbol in without(options, left)]
                options = left
                self.steps += 1
            held += options
        out, once, twice = [], [], []
        for symbol in without(board.digits, self.out):
            at_least = sets.with_copies(symbol)
            if symbol not in held:
                out.append(absent(symbol))
            elif codes & at_least[1] == codes:
                once.append(counted(symbol, 1, board.cells))
                if codes & at_least[2] == codes:
                    twice.append(counted(symbol, 2, board.cells))
        self.steps += 1
        return out + placed + once + banned + twice

    def is_news(self, fact: Fact) -> bool:
        if fact.cell is not None and len(fact.symbols) == 1:
            return fact.cell not in self.placed
        if fact.cell is not None:
            return bool(self.options[fact.cell].strip(fact.symbols))
        if fact.counts == "0":
            return bool(fact.symbols.strip(self.out))
        return self.codes & codes_where(self.board, fact) != self.codes

    def learn(self, fact: Fact, rows: int, clues: int = 0) -> None:
        self.steps += 1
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
        premise = Premise(fact, codes_where(self.board, fact), rows, self._clues)
        self.codes &= premise.codes
        # MicroPython's sort is not stable, and both interpreters must find the same clues.
        place = len(self.premises)
        while place and self.premises[place - 1].cost > premise.cost:
            place -= 1
        self.premises.insert(place, premise)
        return premise
