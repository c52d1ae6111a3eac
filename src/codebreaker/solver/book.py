"""The first two turns, which take too long to search while a player waits. The page reads it too.

`scripts/make_openings.py` writes `openings.json`. For each board of the page's it lists the lowest
opening of each shape, such as 1123, with its total. Where those are proven, each also has replies:
by answer, for a large class, its least total and then its perfect guesses.
"""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from codebreaker.solver.inputs import Board

FILE = Path(__file__).with_name("openings.json")


class Reply(NamedTuple):
    least: int
    guesses: list[int]


class Book:
    def __init__(self, board: Board, entry: dict[str, Any]) -> None:
        self.is_proven: bool = entry["isProven"]
        self._board = board
        self._totals: dict[int, int] = {guess: total for guess, total, *_ in entry["openings"]}
        self._replies = {guess: more[0] for guess, _, *more in entry["openings"] if more}

    def best(self) -> tuple[int, int]:
        """The opening with the least total, and that. Ties go to the lowest code."""
        return min(self._totals.items(), key=lambda pair: pair[1])

    def total(self, opening: int) -> int:
        return self._totals[self._shape(opening)[0]]

    def reply(self, opening: int, answer: int) -> Reply | None:
        shape, cells, symbols = self._shape(opening)
        if not (listed := self._replies.get(shape, {}).get(str(answer))):
            return None

        def renamed(guess: int) -> int:
            code = self._board.code_at(guess).translate(str.maketrans(self._board.digits, symbols))
            return self._board.index_of("".join(code[cells.index(cell)] for cell in sorted(cells)))

        return Reply(listed[0], list(map(renamed, listed[1:])))

    def _shape(self, opening: int) -> tuple[int, list[int], str]:
        """The lowest code of its shape; and what its cells and symbols are in the opening."""
        code, digits = self._board.code_at(opening), self._board.digits
        counts = Counter(code)
        symbols = "".join(sorted(digits, key=lambda symbol: -counts[symbol]))
        cells = sorted(range(len(code)), key=lambda cell: symbols.index(code[cell]))
        lowest = "".join(digits[symbols.index(code[cell])] for cell in cells)
        return self._board.index_of(lowest), cells, symbols


@cache
def book_of(board: Board) -> Book | None:
    entry = json.loads(FILE.read_bytes()).get(board.name)
    return Book(board, entry) if entry else None
