"""Looking through the saved games, for a screen that lists some."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import reading
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Scanned

_MOST_LISTED = 200


def scan(step: Step, containing: str, then: Then[list[Game]]) -> None:
    """`then` gets those whose stored text contains that one, in the order of their slots."""

    def on_scanned(step: Step, scanned: Scanned) -> None:
        items = sorted(scanned["items"])
        found = [reading.read_save(step, key[len(keys.SAVES) :], text) for key, text in items]
        then(step, [saved[0] for saved in found if saved])

    step.scan("saved games", keys.SAVES, on_scanned, containing=[containing], take=_MOST_LISTED)
