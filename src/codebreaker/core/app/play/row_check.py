"""The row check makes a game assisted as soon as it shows anything, however that came about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import saving
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step


def apply(step: Step, old: State) -> None:
    contradicted = step.state.contradicted_rows
    if contradicted is None:
        return
    if not step.game.assisted:
        saving.save(step, step.game.with_help())
    if step.game.draft != old.game.draft:
        step.announce(phrases.row_check_verdict(step.state.t, contradicted))
