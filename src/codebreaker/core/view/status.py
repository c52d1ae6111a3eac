"""Guesses left, the clock and the time bonus, with Pause and New code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.view.html import NOTHING, html, when
from codebreaker.core.view.pieces import icon_button
from codebreaker.core.wording.translator import duration

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def status(state: State) -> Html:
    t, game = state.t, state.game
    if game.guesses or (game.is_daily_go and not state.has_new_daily):
        leaving = "give-up" if game.guesses else "nowhere"
    else:
        leaving = "leave" if game.kind else "new"
    return html(
        '<div id="status" class="status">{figures}{buttons}</div>',
        figures=_figures(t, game.mode, game.guesses_left, game.seconds, game.status == "lost"),
        buttons=NOTHING
        if game.finished
        else _buttons(t, game.paused, leaving, state.confirming == "give-up"),
    )


@remember(2)
def _figures(t: Translator, mode: Mode, guesses_left: int, seconds: int, lost: bool) -> Html:
    return html(
        "<dl><div><dt>{guesses_label}</dt><dd>{left}<small> / {guesses}</small></dd></div>"
        '<div><dt>{time_label}</dt><dd data-testid="clock" data-value="{seconds}">{time}</dd></div>'
        "<div><dt>{bonus_label}</dt><dd>+{bonus}"
        '<progress aria-hidden="true" max="{limit}" value="{bonus}"></progress></dd></div></dl>',
        guesses_label=t("Guesses left"),
        left=guesses_left,
        guesses=mode.guesses,
        time_label=t("Time"),
        seconds=seconds,
        time=duration(seconds),
        bonus_label=t("Time bonus"),
        bonus=0 if lost else mode.time_bonus(seconds),
        limit=mode.time_limit,
    )


@remember(8)
def _buttons(t: Translator, paused: bool, leaving: str, asking: bool) -> Html:
    pause = ("play", t("Resume")) if paused else ("pause", t("Pause"))
    picture, label = {"new": ("new", t("New code")), "leave": ("close", t("Leave this game"))}.get(
        leaving, ("flag", t("Give up"))
    )
    # While the question is up, its own button is the one that answers to `new-game`.
    name = "asked" if asking else "new-game"
    return html(
        '<div class="buttons">{pause}{new}</div>',
        pause=icon_button("pause", pause[0], pause[1], "pause"),
        new=icon_button("new", picture, label, name, when(leaving == "nowhere", "disabled")),
    )
