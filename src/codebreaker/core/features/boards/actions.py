"""The screen of more games, with its choice of a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import saved_games, screens
from codebreaker.core.app.persistence import reading
from codebreaker.core.compat import Value
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.rules.modes import mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.last_slot import parse_last_slot
from codebreaker.core.store.saves import UNRECORDED
from codebreaker.core.words.boards import verdict

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts

NAMED = ("3x4", "4x6-unique", "4x10-unique", "6x8")
_FIRST_OFFER = "5x6"


class Menu(Value):
    chosen: str  # a board's name, playable or not
    unfinished: tuple[Game, ...] = ()


def enter(step: Step, menu: Menu | None) -> None:
    def on_read(step: Step, found: Texts) -> None:
        last = reading.read(step, keys.LAST_BOARD, found[keys.LAST_BOARD], parse_last_slot)
        mode = mode_for(last.name) if last else None
        chosen = mode.board.name if mode and mode.key not in NAMED else _FIRST_OFFER
        screens.set_state(step, menu or Menu(chosen=chosen))
        saved_games.scan(step, UNRECORDED, screens.while_on(Menu, _on_scanned))

    step.request("boards", {"type": "read", "keys": [keys.LAST_BOARD]}, on_read)


def _on_scanned(step: Step, menu: Menu, saved: list[Game]) -> None:
    games = [game for game in saved if _is_unfinished(step.state, game)]
    screens.set_state(step, menu.replace(unfinished=tuple(games)))


def _is_unfinished(state: State, game: Game) -> bool:
    kind = kind_of(game)
    is_settled = not game.guesses and kind.has_result(game, state.summary)
    is_begun = (
        game.guesses and game.remaining != 1
        if kind.has_own_play and not game.secret
        else kind.is_begun(game) or (game.started and not kind.has_own_play)
    )
    is_ahead = game.day > state.today  # of a clock that has since been put right
    return bool(
        is_begun and kind.is_backed_up and not (kind.is_over(game) or is_settled or is_ahead)
    )


def choose(step: Step, menu: Menu, name: str) -> None:
    screens.set_state(step, menu.replace(chosen=name))
    step.announce(" ".join(verdict(step.state.t, name)))
