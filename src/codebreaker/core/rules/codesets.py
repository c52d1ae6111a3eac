"""Sets of codes as integers with one bit per code, so that a row narrows all of them at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import count_bits, remember

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Board, Row


class CodeSets:
    """Set operations for one board. Bit `i` of a set stands for `board.code_at(i)`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.everything = (1 << board.size) - 1
        self._length = (board.size + 7) // 8
        self._in_cell = [self._sets_by_symbol(cell) for cell in range(board.cells)]
        self._repeats: dict[str, list[int]] = {}

    def narrow(self, codes: int, row: Row) -> int:
        """Those of `codes` that, as the secret, would have given the row's guess its pegs."""
        guess, (solid, hollow) = row
        solids, totals = self._ladders(guess)
        total = solid + hollow
        return codes & (solids[solid] ^ solids[solid + 1]) & (totals[total] ^ totals[total + 1])

    def class_sizes(self, codes: int, guess: str) -> list[int]:
        """How many of `codes` would give `guess` each of the answers that it can get."""
        solids, totals = self._ladders(guess)
        steps = range(len(guess) + 1)
        by_total = [codes & (totals[total] ^ totals[total + 1]) for total in steps]
        sizes = []
        for solid in steps:
            with_solid = solids[solid] ^ solids[solid + 1]
            for with_total in by_total[solid:]:
                both = with_solid & with_total
                if both:
                    sizes.append(self.count(both))
        return sizes

    def count(self, codes: int) -> int:
        return count_bits(codes, self._length)

    def to_bytes(self, codes: int) -> bytes:
        return codes.to_bytes(self._length, "little")

    def members(self, codes: int) -> list[str]:
        """The codes of a set, in ascending order."""
        found = []
        for offset, byte in enumerate(self.to_bytes(codes)):
            if byte:
                found += [offset * 8 + bit for bit in range(8) if byte >> bit & 1]
        return [self.board.code_at(index) for index in found]

    def _sets_by_symbol(self, cell: int) -> dict[str, int]:
        # In ascending order, a cell keeps its symbol for `run` codes, and the pattern repeats.
        board = self.board
        run = board.symbols ** (board.cells - 1 - cell)
        pattern = (1 << run) - 1
        period = run * board.symbols
        while period < board.size:
            pattern |= pattern << period
            period *= 2
        pattern &= self.everything
        return {symbol: pattern << (run * step) for step, symbol in enumerate(board.digits)}

    def _ladders(self, guess: str) -> tuple[list[int], list[int]]:
        """The codes that give `guess` at least k solid pegs, and at least k pegs in all."""
        in_place = [self._in_cell[cell][symbol] for cell, symbol in enumerate(guess)]
        # The nth copy of a symbol in the guess earns a peg from codes with at least n copies.
        matched = [
            self._with_copies(symbol)[guess[: cell + 1].count(symbol)]
            for cell, symbol in enumerate(guess)
        ]
        return self._ladder(in_place), self._ladder(matched)

    def _with_copies(self, symbol: str) -> list[int]:
        if symbol not in self._repeats:
            self._repeats[symbol] = self._ladder([cell[symbol] for cell in self._in_cell])
        return self._repeats[symbol]

    def _ladder(self, sets: list[int]) -> list[int]:
        """Item k is the codes found in at least k of `sets`; the last item is empty."""
        ladder = [self.everything]
        for codes in sets:
            ladder.append(ladder[-1] & codes)
            for step in range(len(ladder) - 2, 0, -1):
                ladder[step] |= ladder[step - 1] & codes
        ladder.append(0)
        return ladder


@remember(4)
def code_sets(board: Board) -> CodeSets:
    return CodeSets(board)


@remember(32)
def candidates(board: Board, rows: tuple[Row, ...]) -> int:
    """The codes that agree with every row. A game's next row costs one narrowing."""
    sets = code_sets(board)
    return sets.narrow(candidates(board, rows[:-1]), rows[-1]) if rows else sets.everything


@remember(32)
def remaining(board: Board, rows: tuple[Row, ...]) -> int:
    """How many codes agree with every row."""
    return code_sets(board).count(candidates(board, rows)) if rows else board.size
