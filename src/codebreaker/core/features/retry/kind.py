"""One position of a finished game, opened again to try other guesses. It counts nowhere.

Its slot is named `TURN:ID`, or `practice:TURN:ID` when it comes up among the puzzles.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.rules.dates import is_day

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game

PRACTICE = "practice:"


class Note(Value):
    """What a retry keeps besides the earlier rows."""

    first: str  # the guess that was played in the game
    tried: str  # the latest one tried in its place, if any
    day: str  # when the game ended
    name: str  # the slot's

    @property
    def text(self) -> str:
        return " ".join((self.first, self.tried, self.day, self.name))

    @property
    def is_practice(self) -> bool:
        return self.name.startswith(PRACTICE)


def note_of(game: Game) -> Note:
    first, tried, day, name = (game.note.split(" ", 3) + [""] * 3)[:4]
    return Note(first=first, tried=tried, day=day, name=name)


def origin(name: str) -> tuple[int, str]:
    """The turn, from 1, and the game's id, by a slot's name. The turn is 0 if it names none."""
    turn, _, identity = name[len(PRACTICE) * name.startswith(PRACTICE) :].partition(":")
    return int(turn) if identity and turn in map(str, range(100)) else 0, identity


class Retry(Kind):
    name = feature = "retry"
    is_timed = is_recorded = is_backed_up = False

    def slot_named(self, name: str) -> Slot:
        if not origin(name)[0]:
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def slot_of(self, game: Game) -> Slot:
        return Slot(self.name, note_of(game).name)

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def is_sound(self, game: Game) -> bool:
        note = note_of(game)
        codes = (game.secret, note.first, note.tried or note.first)
        is_open = origin(note.name)[0] == len(game.guesses) + 1 and not game.finished
        return is_open and is_day(note.day) and all(map(game.mode.board.is_code, codes))


KIND = Retry()
