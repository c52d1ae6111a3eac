"""Retry: a position of a finished game again, and the price of any guess tried in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.retry import position, pricing

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step

_RESULT_STAYS = 700  # milliseconds in which Enter is taken for a second one on the same guess

open_game = position.open_game
renew = position.leave


def check(step: Step) -> None:
    if not pricing.is_settled(step.active):
        pricing.try_draft(step)
    elif step.facts["now"] - pricing.findings_of(step.active).told_at >= _RESULT_STAYS:
        position.leave(step)


ACTIONS: dict[str, Action] = {
    "work": pricing.work,
    "best": pricing.ask_for_best,
    "use": pricing.use_best,
    "leave": position.leave,
}
