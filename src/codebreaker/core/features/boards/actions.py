"""The screen of more games, and the choice of a board there, in the solver and for a set code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.persistence import reading
from codebreaker.core.compat import Value
from codebreaker.core.game.kinds import kind_named
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.modes import CLASSIC, CUSTOM
from codebreaker.core.store import keys
from codebreaker.core.store.places import dump_place, parse_place
from codebreaker.core.words.boards import verdict

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Action, Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts

NAMED = ("3x4", "4x6-unique", "4x10-unique", "6x8")
_FIRST_OFFER = "5x6"
_QUESTION = "board "  # and then the name of the board in the chooser


class Menu(Value):
    chosen: str  # a board's name, playable or not


def enter(step: Step, menu: Menu | None) -> None:
    mode = step.game.mode
    is_from_chooser = mode.name == CUSTOM and mode.key not in NAMED
    screens.keep(step, menu or Menu(chosen=mode.key if is_from_chooser else _FIRST_OFFER))


def being_chosen(state: State) -> str:
    """The board in the chooser that covers the solver or the setter, if it does."""
    return state.screen.question.partition(_QUESTION)[2]


def open_remembering(step: Step, slot: Slot, saved: Game | None, note: str = "") -> None:
    """Show a slot's game, or a new one with that note. A bare slot leads to the board last used."""
    key = keys.PLACE + ":" + slot.kind

    def on_read(step: Step, found: Texts) -> None:
        last = reading.read(step, key, found[key], parse_place)
        name = last.name if last and last.kind == slot.kind else ""
        opening.open_slot(step, Slot(slot.kind, name or CLASSIC.key))

    if slot.name:
        step.write(key, dump_place(slot))
        new = kind_named(slot.kind).new_game(slot, step.facts["random"])
        opening.show(step, saved or new.replace(note=note))
    else:
        step.ask("last board", {"type": "read", "keys": [key]}, on_read)


def _ask(step: Step, _: str) -> None:
    screens.ask(step, _QUESTION + step.game.mode.board.name)
    step.focus("sheet-title")


def _choose(step: Step, name: str) -> None:
    state = step.state
    if isinstance(state.screen.own, Menu):
        screens.keep(step, Menu(chosen=name))
    elif being_chosen(state):
        state.screen = state.screen.replace(question=_QUESTION + name)
    step.announce(" ".join(verdict(state.t, name)))


def _use(step: Step, name: str) -> None:
    if being_chosen(step.state):
        screens.go_back(step)
        opening.open_slot(step, step.game.kind.slot_named(name))


ACTIONS: dict[str, Action] = {"ask": _ask, "set": _choose, "use": _use}
