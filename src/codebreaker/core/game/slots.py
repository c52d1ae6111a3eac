"""A slot is the place of one saved game."""

from codebreaker.core.rules.board import parse_shape
from codebreaker.core.rules.modes import DAILY, DODGER, Mode, mode_for

FREE_PLAY = "own"  # as stored games name that kind
LONGEST_TEXT = 2000  # that may name a game: room for a whole shared message


class Slot:
    """A kind of game's name, and which of its games: `Slot("daily", "2026-12-24")`."""

    def __init__(self, kind: str, name: str = "") -> None:
        self.kind = kind
        self.name = name
        self.text = name if kind == FREE_PLAY else kind + ":" + name if name else kind

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Slot) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


class NoSuchGameError(Exception):
    """A name that leads to no game. Its one argument is a cause that `no_such_game` can word."""


HOME_SLOT = Slot(FREE_PLAY, "classic")  # where a first visit opens, and a lost way leads


def playable_mode(name: str) -> Mode:
    """The mode of a board's name. Raises NoSuchGameError."""
    mode = mode_for(name)
    if mode is None or mode in (DAILY, DODGER):
        raise NoSuchGameError("board" if parse_shape(name) else "name")
    return mode
