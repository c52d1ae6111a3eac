"""A puzzle as an address: its board, then each row with its pegs, as in `3x10-682.10-614.01`."""

from collections.abc import Sequence

from codebreaker.core.game.slots import NoSuchGameError, playable_mode
from codebreaker.core.rules.board import Board, Row
from codebreaker.core.rules.modes import Mode


def link_of(board: Board, rows: Sequence[Row]) -> str:
    return board.name + "".join([f"-{guess}.{solid}{hollow}" for guess, (solid, hollow) in rows])


def parse_link(text: str) -> tuple[Mode, tuple[Row, ...]]:
    """Raises NoSuchGameError. A messenger may have changed the case, or added a full stop."""
    name, *parts = text.lower().rstrip(".,)!-").replace("%c3%97", "x").split("-")
    if parts[:1] == ["unique"]:
        name += "-" + parts.pop(0)
    mode = playable_mode(name)
    if len(parts) >= mode.guesses:
        raise NoSuchGameError("rows")
    rows, cells = [], mode.board.cells
    for part in parts:
        guess, _, pegs = part.partition(".")
        is_pair = len(pegs) == 2 and not pegs.strip("0123456")
        if not (is_pair and mode.board.is_code(guess) and int(pegs[0]) + int(pegs[1]) <= cells):
            raise NoSuchGameError("row")
        if int(pegs[0]) == cells:
            raise NoSuchGameError("answer")
        rows.append((guess, (int(pegs[0]), int(pegs[1]))))
    if not rows:
        raise NoSuchGameError("row")
    return mode, tuple(rows)
