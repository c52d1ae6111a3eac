"""Passing a text on, and making its link lead somewhere in this browser too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.store import keys, saves

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Shared


def offer(step: Step, text: str) -> None:
    """To the share sheet or the clipboard. The page shows the text in any case."""
    step.active = step.active.replace(shared=text)
    step.request("share", {"type": "share", "text": text}, _on_shared)


def save_as_challenge(step: Step, game: Game) -> None:
    """Save the game that a shared link is to open in this browser, unless its slot is taken."""
    item = (keys.SAVES + game.slot.text, saves.dump_save(game, bool(game.finished)))
    step.request(
        "challenge", {"type": "add", "items": [item], "mayWait": True}, lambda step, _: None
    )


def _on_shared(step: Step, outcome: Shared) -> None:
    t = step.state.t
    if outcome == "copied":
        step.notify(t("Copied to the clipboard."))
    elif outcome == "shown":
        step.notify(t("Select the text to share it yourself."))
