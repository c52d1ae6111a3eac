"""While playing: guesses left and the clock, with Pause and New code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.translator import duration
from codebreaker.core.ui.html import NOTHING, html, region, when
from codebreaker.core.ui.pieces import icon_button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def status(state: State) -> Html:
    t, game = state.t, state.game
    next_slot = state.kind.next_slot(game)
    if game.guesses:
        leaving = "give-up"
    elif next_slot is None:
        leaving = "leave" if state.has_new_daily else "nowhere"
    else:
        leaving = "new" if next_slot == game.slot else "leave"
    is_timed = kind_of(game).is_timed
    has_clock = is_timed and state.settings.clock
    parts = [_figures(t, game.mode, game.guesses_left, game.seconds, has_clock)]
    if not game.finished:
        parts.append(_buttons(t, is_timed, game.paused, leaving))
    return frame(parts, bool(game.finished))


def frame(parts: list[Html], is_hidden: bool = False) -> Html:
    element = html(
        '<div id="status" class="status"{hidden}>{parts}</div>',
        hidden=when(is_hidden, "hidden"),
        parts=parts,
    )
    return region("status", element)


@remember(2)
def _figures(t: Translator, mode: Mode, guesses_left: int, seconds: int, has_clock: bool) -> Html:
    """The line under the clock is what is left of the time bonus."""
    return html(
        '<dl><div class="left"><dt>{guesses_label}</dt><dd>{left}</dd></div>'
        '<div{hidden}><dt>{time_label}</dt><dd data-testid="clock" data-value="{seconds}">{time}'
        '<progress aria-hidden="true" max="{limit}" value="{bonus}"></progress></dd></div></dl>',
        guesses_label=t("Guesses left"),
        left=guesses_left,
        hidden=when(not has_clock, "hidden"),
        time_label=t("Time"),
        seconds=seconds,
        time=duration(seconds),
        bonus=mode.time_bonus(seconds),
        limit=mode.time_limit,
    )


@remember(8)
def _buttons(t: Translator, is_timed: bool, paused: bool, leaving: str) -> Html:
    pause = ("resume", "play", t("Resume")) if paused else ("pause", "pause", t("Pause"))
    picture, label = {"new": ("new", t("New code")), "leave": ("close", t("Leave this game"))}.get(
        leaving, ("flag", t("Give up"))
    )
    return html(
        '<div class="buttons">{pause}{new}</div>',
        pause=icon_button(pause[0], pause[1], pause[2], "pause") if is_timed else NOTHING,
        new=icon_button("new", picture, label, "new-game", when(leaving == "nowhere", "disabled")),
    )
