"""The controls while a secret is being chosen for someone else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import EMPTY
from codebreaker.core.ui import controls
from codebreaker.core.ui.html import html, when
from codebreaker.core.ui.pieces import button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def secret_controls(state: State) -> Html:
    t, style = state.t, "check" if EMPTY in state.game.draft else "check primary"
    buttons = [
        controls.tool_button("erase", "erase", t("Erase")),
        controls.tool_button("undo", "undo", t("Undo"), when(not state.game.past, "disabled")),
        button("check", t("Cover the secret"), "check", style),
    ]
    actions = html('<div class="actions">{buttons}</div>', buttons=buttons)
    return controls.frame([controls.palette(state), actions])
