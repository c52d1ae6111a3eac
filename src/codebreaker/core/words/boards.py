"""What to say of a board: its size, its terms, or why it cannot be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.board import MAX_CODES, count_codes, parse_shape
from codebreaker.core.rules.modes import mode_for
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


def shape_of(name: str) -> tuple[int, int, bool]:
    """Cells, symbols and repeats, of a name that the chooser made."""
    shape = parse_shape(name)
    assert shape
    return shape


def code_count(t: Translator, count: int) -> str:
    return t.plural("{n} code", "{n} codes", count)


def size(t: Translator, mode: Mode) -> str:
    board = mode.board
    if mode.as_digits and not board.repeats:
        return t.plural("{n} different digit", "{n} different digits", board.cells)
    counts = [
        t.plural("{n} cell", "{n} cells", board.cells),
        t.plural("{n} symbol", "{n} symbols", board.symbols),
    ]
    return ", ".join([count.replace(" ", "\u00a0") for count in counts])


def verdict(t: Translator, name: str) -> tuple[str, str]:
    """How many codes the board has, and what follows from that."""
    cells, symbols, repeats = shape_of(name)
    count, mode = count_codes(cells, symbols, repeats), mode_for(name)
    if mode:
        guesses = phrases.guess_count(t, mode.guesses)
        return code_count(t, count), phrases.mode_name(t, mode) + " · " + guesses
    if not count:
        return t("No codes"), t(
            "Without repeats, {cells} cells need at least {cells} symbols.", cells=cells
        )
    return code_count(t, count), t(
        "Too large: the game keeps exact count of up to {most} codes. "
        "Take fewer cells or symbols, or turn repeats off.",
        most=t.number(MAX_CODES),
    )
