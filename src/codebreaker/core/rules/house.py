"""House rules of a real board, which the solver takes on request."""

from __future__ import annotations

from codebreaker.core.compat import Value
from codebreaker.core.rules.board import MAX_CODES, Board
from codebreaker.core.rules.codesets import code_sets


class HouseRules(Value):
    blanks: bool = False  # a guess may leave cells empty, and they earn no peg
    any_guess: bool = False  # a guess may repeat a symbol, though the secret cannot
    no_leading_zero: bool = False  # in the secret, and in advice

    def guess_board(self, board: Board) -> Board:
        """The one that advice comes from: the secret's own, if a wider one would be too large."""
        is_wider = self.any_guess and board.symbols**board.cells <= MAX_CODES
        return Board(board.cells, board.symbols) if is_wider else board

    def first_code(self, board: Board) -> int:
        """The index of the lowest code allowed: those that begin with 0 sort before all others."""
        return board.size // 10 if self.no_leading_zero and board.symbols == 10 else 0

    def secrets(self, board: Board) -> int:
        """The set of those that are possible before any row."""
        first = self.first_code(board)
        return code_sets(board).everything >> first << first


USUAL_RULES = HouseRules()
