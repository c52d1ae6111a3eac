"""Choosing a board for a kind of game that keeps one game on each: the solver, and a set code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.feature import Action
from codebreaker.core.app.persistence import reading
from codebreaker.core.app.state import Question
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.store import keys
from codebreaker.core.store.last_slot import dump_last_slot, parse_last_slot
from codebreaker.core.words.boards import verdict

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts


class WhichBoard(Question):
    name: str  # of the board in the chooser, playable or not


def open_last_board(step: Step, kind: str) -> None:
    key = keys.LAST_SLOT + ":" + kind

    def on_read(step: Step, found: Texts) -> None:
        last = reading.read(step, key, found[key], parse_last_slot)
        name = last.name if last and last.kind == kind else ""
        opening.open_slot(step, Slot(kind, name or CLASSIC.key))

    step.request("last board", {"type": "read", "keys": [key]}, on_read)


def show_and_remember(step: Step, game: Game) -> None:
    step.write(keys.LAST_SLOT + ":" + game.slot.kind, dump_last_slot(game.slot))
    opening.show(step, game)


def _ask(step: Step, _: str) -> None:
    screens.confirm(step, WhichBoard(name=step.game.mode.board.name))
    step.focus("sheet-title")


def _choose(step: Step, name: str) -> None:
    state = step.state
    if isinstance(state.screen.question, WhichBoard):
        state.screen = state.screen.replace(question=WhichBoard(name=name))
        step.announce(" ".join(verdict(state.t, name)))


def _use(step: Step, name: str) -> None:
    if isinstance(step.state.screen.question, WhichBoard):
        screens.go_back(step)
        opening.open_slot(step, step.kind.slot_named(name))


# A feature adds these to its own.
ACTIONS = {
    "ask-for-board": Action(run=_ask),
    "choose-board": Action(run=_choose, is_repeatable=True),
    "use-board": Action(run=_use),
}
