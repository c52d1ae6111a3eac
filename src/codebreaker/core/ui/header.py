"""The two menus: the five sections, and the choice of what to play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.state import BOARD
from codebreaker.core.compat import remember
from codebreaker.core.game import dailies
from codebreaker.core.game.dailies import LOST, UNPLAYED
from codebreaker.core.registry import listing, menu_items
from codebreaker.core.rules.modes import DAILY, MODES
from codebreaker.core.ui.html import html, region
from codebreaker.core.ui.pieces import button, icon, pressed
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def header(state: State) -> Html:
    return region("top", _header(state.t, _marked(state), _daily_mark(state)))


def _daily_mark(state: State) -> str:
    """The icon for how today's code ended. An erased history no longer knows."""
    if not state.has_played_today:
        return ""
    result = dailies.result_on(state.summary.on_time, state.today)
    return {UNPLAYED: "locked", LOST: "close"}.get(result, "done")


def _marked(state: State) -> tuple[str, ...]:
    """Where the player is. A screen with no place of its own is where it was opened from."""
    for screen in reversed(state.trail + (state.screen,)):
        feature = listing(screen.name)
        if screen.name == BOARD or (feature and feature.active_buttons):
            return feature.active_buttons if feature else state.kind.active_buttons(state.game)
    return ()


@remember(4)
def _header(t: Translator, marked: tuple[str, ...], daily_mark: str) -> Html:
    def entry(action: str, label: list[object], test_id: str) -> Html:
        return button(action, label, test_id, "", pressed(test_id in marked))

    sections = [entry("home", [icon("play"), t("Play")], "open-play")]
    sections += [
        entry(one.action, [icon(one.icon), one.label(t)], one.test_id)
        for one in menu_items("sections")
    ]
    modes = []
    for mode in MODES:
        label: list[object] = [phrases.mode_name(t, mode)]
        if daily_mark and mode is DAILY:
            told = t("Lost") if daily_mark == "close" else t("done")
            label += [icon(daily_mark), html('<span class="unseen">{told}</span>', told=told)]
        modes.append(entry("mode " + mode.key, label, "mode-" + mode.key))
    modes += [entry(one.action, [one.label(t)], one.test_id) for one in menu_items("modes")]
    return html(
        '<header id="top" class="top"><h1><svg class="logo" aria-hidden="true">'
        '<use href="#logo"/></svg>Codebreaker</h1>'
        '<nav class="menu" aria-label="{menu_label}">{sections}</nav>'
        '<nav class="choices modes" aria-label="{modes_label}">{modes}</nav></header>',
        menu_label=t("Menu"),
        sections=sections,
        modes_label=t("Modes"),
        modes=modes,
    )
