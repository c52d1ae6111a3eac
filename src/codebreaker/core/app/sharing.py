"""Passing a text on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Task
    from codebreaker.core.protocol import Shared


def offer(step: Step, text: str, on_sent: Task | None = None) -> None:
    """To the share sheet or the clipboard. The page shows the text in any case."""

    def on_answer(step: Step, outcome: Shared) -> None:
        t = step.state.t
        if on_sent and outcome != "cancelled":
            on_sent(step)
        if outcome == "copied":
            step.notify(t("Copied to the clipboard."))
        elif outcome == "shown":
            step.notify(t("Select the text to share it yourself."))

    step.active = step.active.replace(shared=text)
    step.request("share", {"type": "share", "text": text}, on_answer)
