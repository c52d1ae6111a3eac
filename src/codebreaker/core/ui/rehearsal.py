"""Draws, unseen, what a key may soon bring: its parts are then cached, and the key is quicker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui.page import view

if TYPE_CHECKING:
    from codebreaker.core.app.active import ActiveGame
    from codebreaker.core.app.state import State

_drawn_for: dict[str, object] = {}  # by scene


def rehearse(state: State) -> bool:
    """One more scene of a game in progress, if any is left."""
    scene = None if state.kind.has_own_play else _next_scene(state)
    if scene:
        view(state.replace(active=scene))
    return scene is not None


def _next_scene(state: State) -> ActiveGame | None:
    active, game, kind = state.active, state.game, state.kind
    look = (state.t, game.mode)
    if _is_due("notes", look):
        return active.replace(has_notes_in_hand=True)
    if game.mode.board.is_code(game.draft) and _is_due("answer", (game.guesses, game.draft)):
        return active.with_game(kind.answer(game, state.moment))
    if game.guesses and _is_due("loss", look):
        return active.with_game(kind.give_up(game, state.moment))
    if _is_due("win", look):
        return active.with_game(game.with_draft(game.secret).checked(state.moment))
    return None


def _is_due(scene: str, occasion: object) -> bool:
    is_new = _drawn_for.get(scene) != occasion
    _drawn_for[scene] = occasion
    return is_new
