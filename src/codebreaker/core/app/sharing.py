"""Passing a text on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.protocol import Shared


def offer(step: Step, text: str) -> None:
    """To the share sheet or the clipboard. The page shows the text in any case."""
    step.active = step.active.replace(shared=text)
    step.request("share", {"type": "share", "text": text}, _on_shared)


def _on_shared(step: Step, outcome: Shared) -> None:
    t = step.state.t
    if outcome == "copied":
        step.notify(t("Copied to the clipboard."))
    elif outcome == "shown":
        step.notify(t("Select the text to share it yourself."))
