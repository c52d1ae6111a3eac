"""Modes, panels and settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import slots
from codebreaker.core.store import keys, saves
from codebreaker.core.store.settings import dump_settings

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def choose_mode(step: Step, mode: str) -> None:
    state = step.state
    if saves.slot_of(state.game) != mode:
        slots.open_slot(step, mode)
        return
    # From a panel, the button only leads back: the result may be what the player came for.
    if state.game.is_daily_go and state.game.finished and not state.panel:
        slots.renew(step)
    state.panel, state.confirming = "", ""


def toggle_panel(step: Step, panel: str) -> None:
    if step.state.panel == panel:
        step.state.confirming = ""
        go_back(step)
    else:
        show_panel(step, panel)
        step.ask("send", reply="panel-opened")


def show_panel(step: Step, panel: str) -> None:
    step.stop_search()
    step.state.panel, step.state.confirming = panel, ""
    step.focus("guide-" + step.state.t.language if panel == "guide" else "panel-title")


def go_back(step: Step, _: str = "") -> None:
    """Leave the question or panel on top, and return the focus to what opened it."""
    state = step.state
    if state.confirming:
        step.focus("erase-history" if state.confirming == "erase" else "new-game")
        state.confirming = ""
    elif state.panel == "review" and state.review:
        state.panel = state.review.parent
        step.focus("review-" + state.unfolded if state.panel else "open-review")
    elif state.panel:
        step.focus("open-" + state.panel)
        state.panel = ""


def change_setting(step: Step, choice: str) -> None:
    """`theme=dark` sets a value, and `digits` flips a switch."""
    state = step.state
    name, is_value, value = choice.partition("=")
    changed = value if is_value else not getattr(state.settings, name)
    state.settings = state.settings.replace(**{name: changed})
    step.write(keys.SETTINGS, dump_settings(state.settings))


def dismiss_problems(step: Step, _: str = "") -> None:
    step.state.problems, step.state.damaged_games = (), 0
