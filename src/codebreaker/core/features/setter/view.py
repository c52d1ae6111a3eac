"""Setting a code: the row in which it is chosen, and then the two ways to pass it on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.board_choice import WhichBoard
from codebreaker.core.game.game import EMPTY
from codebreaker.core.ui import board, controls, lines, result, status
from codebreaker.core.ui.chooser import board_sheet, change_button
from codebreaker.core.ui.coach import coach
from codebreaker.core.ui.html import NOTHING, html, when
from codebreaker.core.ui.page import table
from codebreaker.core.ui.pieces import button, icon
from codebreaker.core.words import boards, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def game(state: State) -> list[Html]:
    t, mode = state.t, state.game.mode
    if not state.is_on_board:
        return []
    if isinstance(state.screen.question, WhichBoard):
        return [board_sheet(t, state.screen.question.name, "setter")]
    if state.game.details:
        return [_covered(state)]
    rule = t("Symbols may repeat.") if mode.board.repeats else t("No symbol may repeat.")
    standing = html(
        "<p>{ask} {rule}</p>", ask=t("Choose the secret while nobody looks."), rule=rule
    )
    parts = [
        board.lid(state, t("Set a code") + " · " + phrases.mode_name(t, mode)),
        lines.listed(t, [lines.draft(state, 1)]),
        coach(state, standing),
    ]
    return [
        status.frame([change_button(t, mode, "setter")]),
        table(board.frame(state, "setter", parts), NOTHING),
        controls.frame([controls.palette(state), _actions(state)]),
    ]


def _actions(state: State) -> Html:
    t, style = state.t, "check" if EMPTY in state.game.draft else "check primary"
    buttons = [
        controls.tool_button("erase", "erase", t("Erase")),
        controls.tool_button("undo", "undo", t("Undo"), when(not state.game.past, "disabled")),
        button("check", t("Cover the secret"), "check", style),
    ]
    return html('<div class="actions">{buttons}</div>', buttons=buttons)


def _covered(state: State) -> Html:
    t, mode = state.t, state.game.mode
    buttons = [
        button("setter.hand-over", t("Hand the phone over"), "hand-over", "primary wide"),
        button("setter.send", [icon("share"), t("Send a link")], "share", "wide"),
        button("new", t("Set another code"), "new-game", "quiet wide"),
    ]
    heading = html(
        '<span class="badge">{lock}</span><h2 id="outcome" tabindex="-1" data-home>{title}</h2>'
        '<p class="muted">{terms}</p><div class="buttons">{buttons}</div>',
        lock=icon("locked"),
        title=t("The secret is set"),
        terms=phrases.mode_name(t, mode) + " · " + boards.size(t, mode),
        buttons=buttons,
    )
    return result.frame(state, [heading])
