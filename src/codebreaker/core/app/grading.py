"""Starts the grading of a finished game whenever it is in sight and has no grade."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import loading
from codebreaker.core.app.feature import feature
from codebreaker.core.app.step import SEARCH
from codebreaker.core.registry import has_feature

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

GRADE = "grade"


def after_event(step: Step) -> None:
    state, active = step.state, step.active
    is_due = active.game.finished and state.is_on_board and not (active.advice or active.thinking)
    if not is_due or state.is_opening or step.kind.has_own_play or not has_feature(GRADE):
        return

    def start(step: Step) -> None:
        feature(GRADE).actions["start"].run(step, "")

    def load(step: Step) -> None:
        loading.load_then(step, GRADE, start, lambda step: None, SEARCH)

    step.active = active.replace(thinking=GRADE)
    step.later(SEARCH, load, idle=True)  # The result itself comes first.
