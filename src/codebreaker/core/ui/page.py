"""The whole page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.feature import play_of
from codebreaker.core.app.loading import RESULT, is_loaded
from codebreaker.core.app.state import BOARD
from codebreaker.core.compat import remember
from codebreaker.core.registry import has_feature, menu_items
from codebreaker.core.rules.modes import MODES
from codebreaker.core.ui import notices
from codebreaker.core.ui.board import board
from codebreaker.core.ui.controls import controls, counter
from codebreaker.core.ui.html import NOTHING, html, region, when
from codebreaker.core.ui.pieces import button, icon, icon_button, pressed
from codebreaker.core.ui.status import status
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def view(state: State) -> Html:
    game = state.game
    mode = game.mode.key if state.kind.has_mode_button else ""
    return html(
        '<div id="app" translate="no">{header}<main id="main">{warning}{game}{panel}</main></div>',
        header=region("top", _header(state.t, mode, state.screen.name, state.has_played_today)),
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
        "data-playing": "on" if state.is_on_board and not state.game.finished else "",
        "data-waiting": "",
    }


@remember(4)
def _header(t: Translator, current: str, screen: str, has_played_today: bool) -> Html:
    modes = []
    for mode in MODES:
        label: list[object] = [phrases.mode_name(t, mode)]
        if has_played_today and mode is MODES[-1]:
            label += [icon("done"), html('<span class="unseen">{done}</span>', done=t("done"))]
        modes.append(
            button("mode " + mode.key, label, "mode-" + mode.key, "", pressed(mode.key == current))
        )
    is_other = current not in [mode.key for mode in MODES]
    if has_feature("boards"):
        more = t("More games")
        modes.append(icon_button("screen boards", "boards", more, "open-boards", pressed(is_other)))
    screens = [
        icon_button(
            one.action,
            one.icon,
            one.label(t),
            one.test_id,
            pressed(one.action == "screen " + screen),
        )
        for one in menu_items("header")
    ]
    return html(
        '<header id="top" class="top"><h1><svg class="logo" aria-hidden="true">'
        '<use href="#logo"/></svg><span>Codebreaker</span></h1>'
        '<nav class="choices modes" aria-label="{modes_label}">{modes}</nav>'
        '<nav class="menu" aria-label="{menu_label}">{screens}</nav></header>',
        modes_label=t("Modes"),
        modes=modes,
        menu_label=t("Menu"),
        screens=screens,
    )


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
