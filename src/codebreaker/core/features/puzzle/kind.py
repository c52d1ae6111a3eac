"""Rows that exactly one code fits. They are its guesses, and only the right answer joins them.

A slot's name is a level, a kind of reason to practise, or nothing for the player's own level.
The note holds the level, the slot's name and each wrong answer, parted by spaces.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import NoSuchGameError, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game

LEVEL_NAMES = ("1", "2", "3", "4", "5")


def _is_name(name: str) -> bool:
    return name in LEVEL_NAMES or not name.strip("abcdefghijklmnopqrstuvwxyz-")


class Puzzle(Kind):
    name = feature = "puzzle"
    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        if not _is_name(name):
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def slot_at(self, argument: str, today: str) -> Slot:
        if argument and argument not in LEVEL_NAMES:
            raise NoSuchGameError("name")
        return Slot(self.name, argument)

    def slot_of(self, game: Game) -> Slot:
        return Slot(self.name, game.note.split(" ")[1])

    def home(self, game: Game) -> Slot:
        return game.slot

    def is_sound(self, game: Game) -> bool:
        words = game.note.split(" ")
        has_note = len(words) > 1 and words[0] in LEVEL_NAMES and _is_name(words[1])
        return has_note and bool(game.secret) and game.remaining == 1


KIND = Puzzle()
