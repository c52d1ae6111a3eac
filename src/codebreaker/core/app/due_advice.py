"""Starts the advice that the game in sight lacks: its grade once it is over, and until then the
clue or the hint that was on show when it was saved.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import loading
from codebreaker.core.app.active import Advice
from codebreaker.core.app.feature import feature
from codebreaker.core.app.step import SEARCH
from codebreaker.core.registry import has_feature

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

GRADE = "grade"
_AWAITED = Advice(feature="")  # It stays if the work fails, so that nothing is tried for ever.


def after_event(step: Step) -> None:
    state, active, game = step.state, step.active, step.game
    if (
        not (game.finished or game.shown_clue or game.hint)
        or state.is_opening
        or not state.is_on_board
    ):
        return
    is_idle = not (active.advice or active.thinking or step.kind.has_own_play)
    if game.finished and is_idle and has_feature(GRADE):
        step.active = active.replace(thinking=GRADE)
        _start(step, GRADE, "start", SEARCH)
    elif state.takes_input and game.shown_clue and not active.clue and has_feature("clue"):
        step.active = active.replace(clue=_AWAITED)
        _start(step, "clue", "restore", "clue")
    elif state.takes_input and game.hint and is_idle and not active.clue and has_feature("hint"):
        step.active = active.replace(advice=_AWAITED, thinking="restoring")
        _start(step, "hint", "restore", SEARCH)


def _start(step: Step, name: str, action: str, channel: str) -> None:
    def run(step: Step) -> None:
        feature(name).actions[action].run(step, "")

    def load(step: Step) -> None:
        loading.load_then(step, name, run, lambda step: None, channel)

    step.later(channel, load, idle=True)  # The board itself comes first.
