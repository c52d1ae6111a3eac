"""A lesson on the board. Its game is the present exercise, and its slot's name is the lesson's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import NoSuchGameError, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game


class Place(Value):
    step: int


def step_of(game: Game) -> int:
    return game.details.step if isinstance(game.details, Place) else 0


class LessonKind(Kind):
    name = "learn"
    has_own_play = True
    is_timed = is_recorded = is_backed_up = False

    def slot_named(self, name: str) -> Slot:
        if not name or name.strip("abcdefghijklmnopqrstuvwxyz-"):
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def needs_full_row(self, game: Game) -> bool:
        return False

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-learn",)

    def dump_note(self, game: Game) -> str:
        return f"{game.slot.name} {step_of(game)}"

    def restore(self, game: Game, note: str) -> Game | None:
        name, _, step = note.partition(" ")
        if step not in map(str, range(100)):
            return None
        return game.replace(slot=Slot(self.name, name), details=Place(step=int(step)))


KIND = LessonKind()
