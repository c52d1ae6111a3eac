"""The whole page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.view import notices
from codebreaker.core.view.board import board
from codebreaker.core.view.controls import coach_line, controls, counter
from codebreaker.core.view.html import NOTHING, html, region, when
from codebreaker.core.view.pieces import icon_button, mode_buttons, pressed
from codebreaker.core.view.status import status

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def view(state: State) -> Html:
    game = state.game
    return html(
        '<div id="app" translate="no">{header}<main id="main">{warning}'
        '<div id="game" class="game{over}"{hidden}>{status}<div id="table" class="table">{board}'
        "{counter}</div>{lower}</div>{panel}</main></div>",
        header=region("top", _header(state.t, "" if game.kind else game.mode.name, state.panel)),
        warning=notices.warning(state),
        over=when(game.finished, "over"),
        hidden=when(state.panel, "hidden"),
        status=region("status", status(state)),
        board=region("board", board(state)),
        counter=region("counter", counter(state)),
        lower=_lower_half(state),
        panel=_panel(state) if state.panel else NOTHING,
    )


def page_attributes(state: State) -> dict[str, str]:
    """What the stylesheet and the prerendered parts need to know. Empty ones are removed."""
    return {
        "lang": state.t.language,
        "data-theme": state.settings.theme,
        "data-digits": "on" if state.settings.digits else "",
        "data-panel": state.panel,
    }


@remember(4)
def _header(t: Translator, current_mode: str, panel: str) -> Html:
    panels = [
        icon_button("panel " + name, name, label, "open-" + name, pressed(name == panel))
        for name, label in (
            ("more", t("Past dailies and challenges")),
            ("history", t("History")),
            ("guide", t("Guide")),
            ("settings", t("Settings")),
        )
    ]
    return html(
        '<header id="top" class="top"><h1><svg class="logo" aria-hidden="true">'
        '<use href="#logo"/></svg>Codebreaker</h1>'
        '<nav class="choices modes" aria-label="{modes_label}">{modes}</nav>'
        '<nav class="menu" aria-label="{menu_label}">{panels}</nav></header>',
        modes_label=t("Modes"),
        modes=mode_buttons(t, "mode", current_mode),
        menu_label=t("Menu"),
        panels=panels,
    )


# The imports below wait for first use: MicroPython compiles a module as it imports it.


def _lower_half(state: State) -> list[Html]:
    if state.panel:
        return []
    if state.game.finished:
        from codebreaker.core.view.result import result

        return [region("result", result(state))]
    return [region("coach", coach_line(state)), region("controls", controls(state))]


def _panel(state: State) -> Html:
    from codebreaker.core.view.panels.frame import panel

    return panel(state)
