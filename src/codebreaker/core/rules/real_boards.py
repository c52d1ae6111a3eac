"""What a real board brings: house rules, and rows whose pegs were miscounted."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from codebreaker.core.compat import Value
from codebreaker.core.rules.board import MAX_CODES, Board, Feedback, Row, feedback
from codebreaker.core.rules.codesets import code_sets

Suspect: TypeAlias = tuple[int, list[Feedback]]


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


def suspects(board: Board, rows: Sequence[Row], secrets: int) -> list[Suspect]:
    """The rows without any one of which some code fits, and the pegs that would suit each.

    `secrets` is the set of codes before any row. Rows count from 1,
    and pegs ascend. Empty if some code fits all the rows, or if no single row
    can be to blame.
    """
    return [found for found in sift(board, rows, secrets) if found][::-1]


def sift(board: Board, rows: Sequence[Row], secrets: int) -> Iterator[Suspect | None]:
    """The suspects from the last row up, with None after each lesser piece of work."""
    sets = code_sets(board)
    before = [secrets]
    for row in rows:
        before.append(sets.narrow(before[-1], row) if before[-1] else 0)
        yield None
    after = 0 if before[-1] else sets.everything
    for index in range(len(rows) - 1, -1, -1):
        if not after:
            return
        fitting, guess, answers = before[index] & after, rows[index][0], []
        while fitting:  # one class at a time: all at once is a long task on the largest board
            answers.append(feedback(sets.lowest(fitting), guess))
            fitting ^= sets.narrow(fitting, (guess, answers[-1]))
            yield None
        if answers:
            yield index + 1, sorted(answers)
        after = sets.narrow(after, rows[index])
        yield None
