"""Rows that exactly one code fits. They are its guesses, and only the right answer joins them.

A slot's name is a level, a technique to practise, a date, a link's text, or nothing for the
player's own level.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.puzzle_links import link_of, parse_link
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.rules.dates import is_day

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.board import Row
    from codebreaker.core.translator import Translator

LEVEL_NAMES = ("1", "2", "3", "4", "5")


TODAY = "daily"  # the slot that leads to the day's puzzle
_ON_ITS_DAY = "on-its-day"


class PuzzleDetails(Value):
    level: int  # 0 for one that came by link
    wrong_answers: tuple[str, ...] = ()
    is_begun_on_its_day: bool = False  # for the puzzle of a day, whose clock starts when it opens


def details_of(game: Game) -> PuzzleDetails:
    assert isinstance(game.details, PuzzleDetails)
    return game.details


def given_rows(game: Game) -> tuple[Row, ...]:
    return game.rows[:-1] if game.won else game.rows


def day_of(slot: Slot) -> str:
    return slot.name if is_day(slot.name) else ""


def is_linked(slot: Slot) -> bool:
    return "." in slot.name


def practised_in(slot: Slot) -> str:
    """The technique that the slot's puzzles are to call for, if there is one."""
    return "" if slot.name[:1].isdigit() else slot.name


def is_rated(slot: Slot) -> bool:
    """Only puzzles of a level are a measure of the player's."""
    return not slot.name or slot.name in LEVEL_NAMES


def in_digits(game: Game) -> Game:
    """Ten symbols are digits, as on a number lock."""
    return game.replace(mode=game.mode.replace(as_digits=game.mode.board.symbols == 10))


class PuzzleKind(Kind):
    name = "puzzle"
    has_own_play = True
    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        if name[:1].isdigit() and not (name in LEVEL_NAMES or is_day(name)):
            if not name[1:].strip("0123456789-"):
                raise NoSuchGameError("name")
            mode, rows = parse_link(name)
            return Slot(self.name, link_of(mode.board, rows))
        if not name[:1].isdigit() and name.strip("abcdefghijklmnopqrstuvwxyz-"):
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def slot_at(self, argument: str, today: str) -> Slot:
        if argument not in ("", TODAY) and not argument[:1].isdigit():
            raise NoSuchGameError("name")
        return self.slot_named(argument)

    def slots_to_try(self, slot: Slot, moment: str) -> list[Slot]:
        return [Slot(self.name, moment[:10]) if slot.name == TODAY else slot]

    def is_begun(self, game: Game) -> bool:
        """Its rows were given."""
        has_tried = game.assisted or details_of(game).wrong_answers
        return bool(has_tried) or super().is_begun(game.replace(guesses=()))

    def has_clock(self, game: Game) -> bool:
        return bool(day_of(game.slot))

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-play", "mode-daily" if day_of(game.slot) else "mode-puzzle")

    def label(self, t: Translator, game: Game) -> str:
        return t("Puzzle")

    def dump_note(self, game: Game) -> str:
        """The level, the slot's name, each wrong answer and any `on-its-day`, parted by spaces."""
        details = details_of(game)
        words = (str(details.level), game.slot.name) + details.wrong_answers
        return " ".join(words + (_ON_ITS_DAY,) * details.is_begun_on_its_day)

    def restore(self, game: Game, note: str) -> Game | None:
        words = note.split(" ")
        has_note = len(words) > 1 and words[0] in LEVEL_NAMES + ("0",)
        if not (has_note and game.secret and game.remaining == 1):
            return None
        try:
            slot = self.slot_named(words[1])
        except NoSuchGameError:
            return None
        details = PuzzleDetails(
            level=int(words[0]),
            wrong_answers=tuple([word for word in words[2:] if word != _ON_ITS_DAY]),
            is_begun_on_its_day=_ON_ITS_DAY in words[2:],
        )
        return in_digits(game.replace(slot=slot, details=details))


KIND = PuzzleKind()
