"""Sharing a result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.share.words import share_text
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.store import keys, saves

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Shared


def offer(step: Step, text: str) -> None:
    """To the share sheet or the clipboard. The page shows the text in any case."""
    step.active = step.active.replace(shared=text)
    step.ask("share", {"type": "share", "text": text}, _on_shared)


def keep_twin(step: Step, twin: Game) -> None:
    """Save the game that a shared link is to open in this browser, unless its slot is taken."""
    item = (keys.SAVES + twin.slot.text, saves.dump_save(twin, bool(twin.finished)))
    step.ask("twin", {"type": "add", "items": [item], "mayWait": True}, lambda step, _: None)


def _share_result(step: Step, _: str) -> None:
    state, game = step.state, step.game
    if not game.finished:
        return
    streak = state.summary.streaks(state.today)[0] if game.day and not game.late else 0
    offer(step, share_text(state.t, game, state.address, streak))
    if game.kind.has_best_scores:
        # Its own link will now lead this browser to the result, unless it has that challenge.
        keep_twin(step, game.replace(kind=CHALLENGE))


def _on_shared(step: Step, outcome: Shared) -> None:
    t = step.state.t
    if outcome == "copied":
        step.notify(t("Copied to the clipboard."))
    elif outcome == "shown":
        step.notify(t("Select the text to share it yourself."))


ACTIONS: dict[str, Action] = {"result": _share_result}
