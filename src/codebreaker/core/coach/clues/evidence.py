"""The rows as sets of codes, which settle what any of them prove."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.facts import codes_where
from codebreaker.core.compat import remember
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.facts import Fact
    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.rules.board import Board, Row

# MicroPython walks past every live set to allocate another, so on a large board keep few.
_CACHE_BITS = 2_000_000


@remember(1)
def _codes_by_fact(board: Board) -> dict[str, int]:
    return {}


@remember(14)
def codes_fitting(board: Board, row: Row) -> int:
    sets = code_sets(board)
    return sets.narrow(sets.everything, row)


class Evidence:
    """Run `read` before all else."""

    def __init__(self, board: Board, rows: Sequence[Row]) -> None:
        self.board = board
        self.rows = rows
        self.sets = code_sets(board)
        self.all_rows = (1 << len(rows)) - 1
        self.by_row: list[int] = []
        self.candidates = self.sets.everything
        self._by_mask: dict[int, int] = {}
        self._by_fact = _codes_by_fact(board)
        self._room = min(500, _CACHE_BITS // board.size)

    def read(self) -> Work[None]:
        for symbol in self.board.digits:
            self.sets.with_copies(symbol)
            if self.board.size > 8**4:
                yield None
        for row in self.rows:
            self.by_row.append(codes_fitting(self.board, row))
            self.candidates &= self.by_row[-1]
            yield None

    def fitting(self, mask: int) -> int:
        """The codes that fit those rows."""
        codes = self._by_mask.get(mask)
        if codes is None:
            codes = self.sets.everything
            for row in rows_in(mask):
                codes &= self.by_row[row]
            if len(self._by_mask) >= self._room:
                self._by_mask.clear()
            self._by_mask[mask] = codes
        return codes

    def codes(self, fact: Fact) -> int:
        codes = self._by_fact.get(fact.text)
        if codes is None:
            if len(self._by_fact) >= 2 * self._room:
                self._by_fact.clear()
            codes = self._by_fact[fact.text] = codes_where(self.sets, fact)
        return codes

    def proves(self, mask: int, codes: int) -> bool:
        """Whether those rows leave the secret no place but among the codes."""
        fitting = self.fitting(mask)
        return fitting & codes == fitting

    def fewest_rows(self, mask: int, codes: int) -> Work[int]:
        """Those rows, less all that the proof can do without. Later rows go first."""
        rows, kept = rows_in(mask), self.sets.everything
        exceptions = [kept ^ codes]  # Item k is those that fit the first k rows.
        for row in rows[:-1]:
            exceptions.append(exceptions[-1] & self.by_row[row])
        for row in reversed(rows):
            if exceptions.pop() & kept:
                kept &= self.by_row[row]
            else:
                mask ^= 1 << row
            yield None
        return mask


def rows_in(mask: int) -> list[int]:
    rows, row = [], 0
    while mask:
        if mask & 1:
            rows.append(row)
        mask >>= 1
        row += 1
    return rows
