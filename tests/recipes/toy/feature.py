"""A screen that counts taps, and starts a toy game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.compat import Value
from codebreaker.core.ui.pieces import button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step
    from codebreaker.core.ui.html import Html


class Taps(Value):
    count: int = 0


def enter(step: Step, taps: Taps | None) -> None:
    screens.set_state(step, taps or Taps())


def tap(step: Step, taps: Taps, _: str) -> None:
    screens.set_state(step, taps.replace(count=taps.count + 1))


def content(state: State, taps: Taps) -> list[Html]:
    return [
        button("toy.tap", taps.count, "tap"),
        button("play toy:classic", state.t("Toy"), "play-toy"),
    ]


FEATURE = Feature(
    actions={"tap": Action(run=screens.while_on(Taps, tap), is_repeatable=True)},
    screen=screen_code(Taps, enter, lambda t: t("Toy"), content),
)
