"""Sharing a result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import sharing
from codebreaker.core.features.share.words import share_text
from codebreaker.core.game.challenge import Challenge, slot_of_secret

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def share_result(step: Step, _: str) -> None:
    state, game = step.state, step.game
    if not game.finished:
        return
    streak = state.summary.streaks(state.today)[0] if game.day and not game.late else 0
    sharing.offer(step, share_text(state.t, game, state.address, streak))
    if step.kind.is_shared_as_challenge and not isinstance(step.kind, Challenge):
        # Its own link will now lead this browser to the result, unless it has that challenge.
        slot = slot_of_secret(Challenge.name, game)
        sharing.save_as_challenge(step, game.replace(slot=slot, details=None))
