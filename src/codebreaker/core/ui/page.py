"""The whole page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.feature import play_of
from codebreaker.core.app.loading import RESULT, is_loaded
from codebreaker.core.app.state import BOARD
from codebreaker.core.ui import notices
from codebreaker.core.ui.board import board
from codebreaker.core.ui.controls import controls, counter
from codebreaker.core.ui.header import header
from codebreaker.core.ui.html import NOTHING, html, region, when
from codebreaker.core.ui.pieces import button
from codebreaker.core.ui.status import status

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def view(state: State) -> Html:
    return html(
        '<div id="app" translate="no">{header}<main id="main">{warning}{game}{panel}</main></div>',
        header=header(state),
        warning=[notices.warning(state), _file(state) if state.shows_file else NOTHING],
        game=region("game", _game(state)),
        panel=NOTHING if state.is_on_board else _panel(state),
    )


def page_attributes(state: State) -> dict[str, str]:
    """What the stylesheet and the prerendered parts need to know. Empty ones are removed."""
    settings = state.settings
    return {
        "lang": state.t.language,
        "data-theme": settings.theme,
        "data-digits": "on" if settings.digits else "",
        "data-shortcuts": "" if settings.shortcuts else "off",
        "data-panel": "" if state.is_on_board else state.screen.name,
        "data-waiting": "",
    }


def _game(state: State) -> Html:
    game = state.game
    return html(
        '<div id="game" class="game {kind}{over}{fresh}"{shown}>{parts}</div>',
        kind="kind-" + game.slot.kind,
        over=when(game.finished, "over"),
        fresh=when(state.active.ended_at is not None and state.is_on_board, "fresh"),
        shown=html(' data-testid="screen" data-name="{name}"', name=BOARD)
        if state.is_on_board
        else when(True, "hidden"),
        parts=play_of(game.slot).draw(state) if state.kind.has_own_play else _parts(state),
    )


def _parts(state: State) -> list[Html]:
    return [status(state), table(board(state), counter(state)), _lower_half(state)]


def table(the_board: Html, under_it: Html) -> Html:
    return html('<div id="table" class="table">{parts}</div>', parts=[the_board, under_it])


def _lower_half(state: State) -> Html:
    if not state.is_on_board:
        return NOTHING
    if not state.game.finished:
        return controls(state)
    if is_loaded(state, RESULT):
        from codebreaker.core.ui.result_card import result_card

        return result_card(state)
    again = button("load-result", state.t("Try again"), "try-again") if state.notice else NOTHING
    return html('<div class="controls">{parts}</div>', parts=[notices.notice(state.notice), again])


def _file(state: State) -> Html:
    if not is_loaded(state, RESULT):
        return NOTHING
    from codebreaker.core.ui.file_text import file_text

    return file_text(state.t)


def _panel(state: State) -> Html:
    # Imported on first use: the board is drawn sooner without it.
    from codebreaker.core.ui.panel import panel

    return panel(state)
