"""The screen of more games, with its choice of a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.compat import Value
from codebreaker.core.rules.modes import CUSTOM
from codebreaker.core.words.boards import verdict

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

NAMED = ("3x4", "4x6-unique", "4x10-unique", "6x8")
_FIRST_OFFER = "5x6"


class Menu(Value):
    chosen: str  # a board's name, playable or not


def enter(step: Step, menu: Menu | None) -> None:
    mode = step.game.mode
    is_from_chooser = mode.name == CUSTOM and mode.key not in NAMED
    screens.set_state(step, menu or Menu(chosen=mode.key if is_from_chooser else _FIRST_OFFER))


def choose(step: Step, _: Menu, name: str) -> None:
    screens.set_state(step, Menu(chosen=name))
    step.announce(" ".join(verdict(step.state.t, name)))
