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

_PRACTICE = "practice:"


class Attempt(Value):
    """What a retry keeps besides the earlier rows."""

    first: str  # the guess that was played in the game
    tried: str  # the latest one tried in its place, if any
    day: str  # when the game ended


def attempt_of(game: Game) -> Attempt:
    assert isinstance(game.details, Attempt)
    return game.details


def is_practice(game: Game) -> bool:
    return game.slot.name.startswith(_PRACTICE)


def origin(name: str) -> tuple[int, str]:
    """The turn, from 1, and the game's id, by a slot's name. The turn is 0 if it names none."""
    turn, _, identity = name[len(_PRACTICE) * name.startswith(_PRACTICE) :].partition(":")
    return int(turn) if identity and turn in map(str, range(100)) else 0, identity


class Retry(Kind):
    name = "retry"
    has_own_play = is_erased_with_history = True
    is_timed = is_recorded = is_backed_up = False

    def slot_named(self, name: str) -> Slot:
        if not origin(name)[0]:
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-play", "mode-puzzle") if is_practice(game) else ("open-play",)

    def dump_note(self, game: Game) -> str:
        attempt = attempt_of(game)
        return " ".join((attempt.first, attempt.tried, attempt.day, game.slot.name))

    def restore(self, game: Game, note: str) -> Game | None:
        first, tried, day, name = (note.split(" ", 3) + [""] * 3)[:4]
        codes = (game.secret, first, tried or first)
        is_open = origin(name)[0] == len(game.guesses) + 1 and not game.finished
        if not (is_open and is_day(day) and all(map(game.mode.board.is_code, codes))):
            return None
        attempt = Attempt(first=first, tried=tried, day=day)
        return game.replace(slot=Slot(self.name, name), details=attempt)


KIND = Retry()
