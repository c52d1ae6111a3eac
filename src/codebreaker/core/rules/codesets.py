"""Sets of codes as integers with one bit per code, so that a row narrows all of them at once."""

from codebreaker.core.compat import count_bits, remember
from codebreaker.core.rules.board import Board, Row, count_codes, feedback


class CodeSets:
    """Set operations for one board. Bit `i` of a set stands for `board.code_at(i)`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.everything = (1 << board.size) - 1
        self._length = (board.size + 7) // 8
        self._cells: dict[int, dict[str, int]] = {}
        self._repeats: dict[str, list[int]] = {}

    def narrow(self, codes: int, row: Row) -> int:
        """Those of `codes` that, as the secret, would have given the row's guess its pegs."""
        guess, (solid, hollow) = row
        in_place, matched = self._peg_sets(guess)
        return _in_exactly(_in_exactly(codes, in_place, solid), matched, solid + hollow)

    def class_sizes(self, codes: int, guess: str) -> list[int]:
        """How many of `codes` would give `guess` each of the answers that it can get."""
        by_solid, by_total = self._by_pegs(codes, guess)
        classes = [one & other for one in by_solid for other in by_total]
        return [self.count(members) for members in classes if members]

    def count(self, codes: int) -> int:
        return count_bits(codes, self._length)

    def to_bytes(self, codes: int) -> bytes:
        return codes.to_bytes(self._length, "little")

    def members(self, codes: int) -> list[str]:
        """The codes of a set, in ascending order."""
        found = []
        data, gap = self.to_bytes(codes), bytes(128)
        for start in range(0, len(data), len(gap)):  # Most of a small set is gaps, quickly skipped.
            piece = data[start : start + len(gap)]
            for offset, byte in enumerate(b"" if piece == gap else piece, start):
                if byte:
                    found += [offset * 8 + bit for bit in range(8) if byte >> bit & 1]
        return [self.board.code_at(index) for index in found]

    def lowest(self, codes: int) -> str:
        """The first code of a set that is not empty."""
        return self.members(codes & -codes)[0]

    def holding(self, cell: int, symbol: str) -> int:
        """The codes that have the symbol in that cell, counted from 0."""
        if cell not in self._cells:
            build = _with_repeats if self.board.repeats else _without_repeats
            self._cells[cell] = dict(zip(self.board.digits, build(self.board, cell)))
        return self._cells[cell][symbol]

    def with_copies(self, symbol: str) -> list[int]:
        """Item k is the codes with at least k copies of the symbol."""
        if symbol not in self._repeats:
            ladder = [self.everything] + [0] * self.board.cells
            for cell in range(self.board.cells):
                for copies in range(cell + 1 if self.board.repeats else 1, 0, -1):
                    ladder[copies] |= ladder[copies - 1] & self.holding(cell, symbol)
            self._repeats[symbol] = ladder
        return self._repeats[symbol]

    def _by_pegs(self, codes: int, guess: str) -> tuple[list[int], list[int]]:
        """Item k of each: those of `codes` that give `guess` k solid pegs, and k pegs in all."""
        in_place, matched = self._peg_sets(guess)
        counts = range(len(guess) + 1)
        by_solid = [_in_exactly(codes, in_place, count) for count in counts]
        return by_solid, [_in_exactly(codes, matched, count) for count in counts]

    def _peg_sets(self, guess: str) -> tuple[list[int], list[int]]:
        """For each cell of `guess`: the codes that give it a solid peg, and a peg of any kind.

        A cell that holds no symbol is a blank, which earns none.
        """
        filled = [
            (cell, symbol) for cell, symbol in enumerate(guess) if symbol in self.board.digits
        ]
        in_place = [self.holding(cell, symbol) for cell, symbol in filled]
        # The nth copy of a symbol in the guess earns a peg from codes with at least n copies.
        matched = [
            self.with_copies(symbol)[guess[: cell + 1].count(symbol)] for cell, symbol in filled
        ]
        return in_place, matched


def _with_repeats(board: Board, cell: int) -> list[int]:
    """By symbol, the codes that hold it in a cell: evenly spaced runs, shifted for each."""
    run = board.symbols ** (board.cells - 1 - cell)
    first, span = (1 << run) - 1, run * board.symbols
    while span < board.size:
        added = min(span, board.size - span)
        first |= first << added
        span += added
    return [first << (run * symbol) for symbol in range(board.symbols)]


def _without_repeats(board: Board, cell: int) -> list[int]:
    """As if the cell came first; then each cell in front repeats those codes for each symbol."""
    choices = board.symbols - cell
    run = count_codes(board.cells - cell - 1, choices - 1, False)
    sets = [((1 << run) - 1) << (run * first) for first in range(choices)]
    for _ in range(cell):
        run *= len(sets)
        sets = _behind_each_symbol(sets, run)
    return sets


def _behind_each_symbol(sets: list[int], run: int) -> list[int]:
    longer = []
    for symbol in range(len(sets) + 1):
        codes = 0
        for first in range(len(sets) + 1):
            # The symbol in front leaves a gap in the order of those behind it.
            if first != symbol:
                codes |= sets[symbol - (first < symbol)] << (run * first)
        longer.append(codes)
    return longer


def _in_exactly(codes: int, sets: list[int], count: int) -> int:
    """Those of `codes` that are in exactly `count` of the sets."""
    if count > len(sets):
        return 0
    # Every code's tally is a binary number, and `places[n]` holds bit n of all of them.
    # It needs only as many places as `count` has: what is carried past them is too many.
    places: list[int] = []
    too_many = 0
    for added, carry in enumerate(sets, 1):
        for n, place in enumerate(places):
            places[n], carry = place ^ carry, place & carry
        if not count >> len(places):
            too_many |= carry
        elif added >> len(places):
            places.append(carry)
    for n, place in enumerate(places):
        if count >> n & 1:
            codes &= place
        else:
            too_many |= place
    return codes ^ (codes & too_many)


@remember(4)
def code_sets(board: Board) -> CodeSets:
    return CodeSets(board)


@remember(16)
def candidates(board: Board, rows: tuple[Row, ...]) -> int:
    """The codes that agree with every row. A game's next row costs one narrowing."""
    sets = code_sets(board)
    if not rows:
        return sets.everything
    codes, (guess, pegs) = candidates(board, rows[:-1]), rows[-1]
    if _are_several(codes):
        return sets.narrow(codes, rows[-1])
    return codes if codes and feedback(sets.lowest(codes), guess) == pegs else 0


@remember(32)
def remaining(board: Board, rows: tuple[Row, ...]) -> int:
    """How many codes agree with every row."""
    if not rows:
        return board.size
    codes = candidates(board, rows)
    return code_sets(board).count(codes) if _are_several(codes) else min(codes, 1)


def _are_several(codes: int) -> bool:
    return bool(codes & (codes - 1))
