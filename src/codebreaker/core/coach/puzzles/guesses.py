"""Ways to draw a puzzle's next guess, each of which makes some technique likely."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import without

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Board
    from codebreaker.core.rules.dice import Dice


class Guesser:
    """A guess may be no code, or tell nothing: the maker passes over those."""

    def __init__(self, dice: Dice, board: Board) -> None:
        self.dice = dice
        self.board = board
        self.secret = self.anything()
        self.last = self.secret

    def anything(self) -> str:
        return self.board.code_at(self.dice.below(self.board.size))

    def absent_symbols(self) -> str:
        symbols = self.dice.shuffled(without(self.board.digits, self.secret)) * self.board.cells
        return "".join(self.dice.shuffled(symbols[: self.board.cells]))

    def misplaced(self) -> str:
        return "".join([self.dice.pick(without(self.board.digits, s)) for s in self.secret])

    def rearranged(self) -> str:
        return "".join(self.dice.shuffled(self.secret))

    def one_symbol(self) -> str:
        return self.dice.pick(self.secret) * self.board.cells

    def two_symbols(self) -> str:
        """Of those that the last guess lacks."""
        unused = without(self.board.digits, self.last) if self.last != self.secret else ""
        pair = self.dice.shuffled(unused or self.board.digits)[:2] * self.board.cells
        return "".join(self.dice.shuffled(pair[: self.board.cells]))

    def one_hit(self) -> str:
        """Right in the first cell where the last guess is, or else in any one, and nowhere else."""
        cells = range(self.board.cells)
        hits = [n for n in cells if self.last[n] == self.secret[n] and self.last != self.secret]
        cell, guess = hits[0] if hits else self.dice.pick(cells), self.misplaced()
        return guess[:cell] + self.secret[cell] + guess[cell + 1 :]

    def cell_mended(self) -> str:
        cells = range(self.board.cells)
        cell = self.dice.pick([n for n in cells if self.last[n] != self.secret[n]] or list(cells))
        return self.last[:cell] + self.secret[cell] + self.last[cell + 1 :]

    def symbol_exchanged(self) -> str:
        """The last guess in another order, with one of its symbols traded for a missing one."""
        missing = without(self.secret, self.last) or self.secret
        wrong = without(self.last, self.secret) or self.last
        traded = self.last.replace(self.dice.pick(wrong), self.dice.pick(missing), 1)
        return "".join(self.dice.shuffled(traded))

    def right_or_absent(self) -> str:
        """Each cell is right, or holds a symbol that the secret lacks."""
        lacking = without(self.board.digits, self.secret) or self.board.digits
        return "".join([self.dice.pick(s + self.dice.pick(lacking)) for s in self.secret])
