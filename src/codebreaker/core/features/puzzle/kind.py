"""Rows that exactly one code fits. They are its guesses, and only the right answer joins them.

A slot's name is a level, a kind of reason to practise, or nothing for the player's own level.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import NoSuchGameError, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

LEVEL_NAMES = ("1", "2", "3", "4", "5")


class PuzzleDetails(Value):
    level: int
    wrong_answers: tuple[str, ...] = ()


def details_of(game: Game) -> PuzzleDetails:
    assert isinstance(game.details, PuzzleDetails)
    return game.details


def practised_in(slot: Slot) -> str:
    """The kind of reason that the slot's puzzles are to call for, if there is one."""
    return "" if slot.name in LEVEL_NAMES else slot.name


def _is_name(name: str) -> bool:
    return name in LEVEL_NAMES or not name.strip("abcdefghijklmnopqrstuvwxyz-")


class PuzzleKind(Kind):
    name = "puzzle"
    has_own_play = True
    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        if not _is_name(name):
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def slot_at(self, argument: str, today: str) -> Slot:
        if argument and argument not in LEVEL_NAMES:
            raise NoSuchGameError("name")
        return Slot(self.name, argument)

    def marks(self, game: Game) -> tuple[str, ...]:
        return ("open-play", "mode-puzzle")

    def label(self, t: Translator, game: Game) -> str:
        return t("Puzzle")

    def dump_note(self, game: Game) -> str:
        """The level, the slot's name and each wrong answer, parted by spaces."""
        details = details_of(game)
        return " ".join((str(details.level), game.slot.name) + details.wrong_answers)

    def restore(self, game: Game, note: str) -> Game | None:
        words = note.split(" ")
        has_note = len(words) > 1 and words[0] in LEVEL_NAMES and _is_name(words[1])
        if not (has_note and game.secret and game.remaining == 1):
            return None
        details = PuzzleDetails(level=int(words[0]), wrong_answers=tuple(words[2:]))
        return game.replace(slot=Slot(self.name, words[1]), details=details)


KIND = PuzzleKind()
