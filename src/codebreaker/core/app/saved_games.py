"""Looking through the saved games, for a screen that lists some."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import reading
from codebreaker.core.compat import to_json
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Batch


def scan(
    step: Step, containing: str, then: Then[list[Game]], kind: str = "", channel: str = "saves"
) -> None:
    """`then` gets all whose stored text contains that one, in the order of their slots."""
    games: dict[str, Game] = {}

    def take(step: Step, batch: Batch) -> None:
        for key, text in batch["items"]:
            saved = reading.read_save(step, key[len(keys.SAVES) :], text)
            if saved:
                games[key] = saved[0]
        if batch["done"] < batch["total"]:
            step.do({"type": "more-to-come"})
        else:
            then(step, [games[key] for key in sorted(games)])

    step.feed(channel, keys.SAVES + kind, take, [containing])


def find_challenge(step: Step, game: Game, then: Then[Game | None]) -> None:
    """The save of the challenge that a finished game is, or was shared as."""

    def on_found(step: Step, saved: list[Game]) -> None:
        then(step, ([one for one in saved if one.id == game.id] + [None])[0])

    scan(step, to_json(game.id), on_found, "challenge:", "challenge")
