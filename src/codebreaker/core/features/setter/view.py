"""Setting a code: the row in which it is chosen, and then the two ways to pass it on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.board_choice import WhichBoard
from codebreaker.core.features.setter.kind import CoveredSecret
from codebreaker.core.game.challenge import decode_challenge
from codebreaker.core.ui import board, lines, result, status, versus
from codebreaker.core.ui.chooser import board_sheet, change_button
from codebreaker.core.ui.coach import coach
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.page import table
from codebreaker.core.ui.pieces import button, icon
from codebreaker.core.ui.secret_controls import secret_controls
from codebreaker.core.words import boards, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.game.results import Result
    from codebreaker.core.ui.html import Html


def game(state: State) -> list[Html]:
    t, mode = state.t, state.game.mode
    if not state.is_on_board:
        return []
    if isinstance(state.screen.question, WhichBoard):
        return [board_sheet(t, state.screen.question.name, "setter")]
    covered = state.game.details
    if isinstance(covered, CoveredSecret):
        reply = state.kind.friend(state.game)
        return [_reply(state, covered.code, reply) if reply else _covered(state)]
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
        secret_controls(state),
    ]


def _reply(state: State, code: str, reply: Result) -> Html:
    t, mode, secret = state.t, state.game.mode, decode_challenge(code)[1]
    card = html(
        '<h2 id="outcome" tabindex="-1" data-home>{title}</h2><p class="muted">{effort}</p>'
        '<div class="board reply">{lid}{rows}</div><div class="buttons">{again}</div>',
        title=t("Your friend broke your code") if reply.won else t("Your code held"),
        effort=versus.effort(t, reply),
        lid=board.open_lid(t, mode, secret),
        rows=versus.friend_rows(t, mode, secret, reply),
        again=button("new", t("Set another code"), "new-game", "primary wide"),
    )
    return result.frame(state, [card])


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
