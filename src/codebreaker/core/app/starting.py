"""The start: settings and language first, then the game and the screen that the address names."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import addresses, loading
from codebreaker.core.app.persistence import tabs
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.protocol import Start, Texts


def start(step: Step, event: Start) -> None:
    step.state.browser_language, step.state.address = event["language"], event["address"]
    step.state.saves_files = event["savesFiles"]

    def on_read(step: Step, found: Texts) -> None:
        tabs.take_common(step, found)
        loading.switch_language(
            step, lambda step: addresses.arrive(step, event["link"], event["entry"]), "start"
        )

    step.request(
        "start", {"type": "read", "keys": [keys.SETTINGS, keys.LAST_SLOT, keys.SUMMARY]}, on_read
    )
