"""The player's notes: for each symbol, what they think of it in each cell and in the whole code."""

from __future__ import annotations

from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board

WHOLE = 0  # the place of the code as a whole. Cells are places 1, 2, 3…
OPEN, OUT, SURE = "open", "out", "sure"


class Notes(Value):
    """Each field has the symbols so marked for every place; or is empty, if there are none."""

    out: tuple[str, ...] = ()
    sure: tuple[str, ...] = ()  # for the whole code: is in it

    @property
    def is_empty(self) -> bool:
        return not (self.out or self.sure)

    @property
    def absent(self) -> str:
        return self.out[WHOLE] if self.out else ""

    def state(self, place: int, symbol: str) -> str:
        if self.out and symbol in self.out[place]:
            return OUT
        return SURE if self.sure and symbol in self.sure[place] else OPEN

    def marked(self, cells: int, place: int, symbol: str, state: str) -> Notes:
        """The very same notes, if they have that mark already."""
        if self.state(place, symbol) == state:
            return self
        out = _with(self.out, cells, place, symbol, state == OUT)
        return Notes(out=out, sure=_with(self.sure, cells, place, symbol, state == SURE))


NO_NOTES = Notes()


def next_state(state: str) -> str:
    return {OPEN: OUT, OUT: SURE, SURE: OPEN}[state]


def _with(
    marks: tuple[str, ...], cells: int, place: int, symbol: str, is_on: bool
) -> tuple[str, ...]:
    places = list(marks or [""] * (cells + 1))
    places[place] = "".join(sorted(places[place].replace(symbol, "") + symbol * is_on))
    return tuple(places) if any(places) else ()


def symbols_in_order(board: Board) -> str:
    """As on a keyboard: the tenth comes last, though it sorts first."""
    return "1234567890"[: board.symbols]
