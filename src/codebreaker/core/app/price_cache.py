"""Reading recent games, pricing them, and keeping the results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import pricing
from codebreaker.core.app.persistence import reading
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.mistakes import PriceCache, as_recent, guess_cost
from codebreaker.core.store import keys
from codebreaker.core.store.price_cache import dump_price_cache, parse_price_cache

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.app.step import Step, Task, Then
    from codebreaker.core.coach.mistakes import GuessCost, Recent
    from codebreaker.core.protocol import Item, Scanned, Texts

RECENT_GAMES = 40
_READ_AT_ONCE = 10


def read(step: Step, channel: str, then: Callable[[Step, list[Recent], PriceCache], None]) -> None:
    """The recent games, the newest first, and the cache less any game that is not among them."""

    def take(step: Step, items: list[Item], games: list[Recent]) -> None:
        if items:
            entries = reading.read_records(step, items[:_READ_AT_ONCE])
            more = [recent for recent in [as_recent(game) for _, game in entries] if recent]
            step.later(channel, lambda step: take(step, items[_READ_AT_ONCE:], games + more))
            return

        def prune(cache: PriceCache) -> PriceCache:
            kept = {one.key: cache.costs[one.key] for one in games if one.key in cache.costs}
            return cache if len(kept) == len(cache.costs) else cache.replace(costs=kept)

        change(step, channel, prune, lambda step, cache: then(step, games, cache))

    def on_scanned(step: Step, scanned: Scanned) -> None:
        step.later(channel, lambda step: take(step, scanned["items"], []))

    step.scan(channel, keys.RECORDS, on_scanned, take=RECENT_GAMES)


def change(
    step: Step,
    channel: str,
    edit: Callable[[PriceCache], PriceCache],
    then: Then[PriceCache] | None = None,
) -> None:
    """It is read just before it is written, so that another tab's work is kept."""

    def on_read(step: Step, found: Texts) -> None:
        stored = reading.read(step, keys.PRICE_CACHE, found[keys.PRICE_CACHE], parse_price_cache)
        old = stored or PriceCache(costs={})
        new = edit(old)
        if new is not old:
            text = dump_price_cache(new)
            step.do({"type": "write", "key": keys.PRICE_CACHE, "text": text, "isCache": True})
        if then:
            then(step, new)

    step.request(channel, {"type": "read", "keys": [keys.PRICE_CACHE]}, on_read)


def enter_costs(
    step: Step, recent: Recent, costs: tuple[GuessCost, ...], then: Then[PriceCache]
) -> None:
    change(step, SEARCH, lambda old: old.replace(costs=old.costs | {recent.key: costs}), then)


def price(step: Step, recent: Recent, then: Then[PriceCache], otherwise: Task) -> None:
    """Have the worker price a game, and enter it."""

    def enter(step: Step, costs: tuple[GuessCost, ...]) -> None:
        enter_costs(step, recent, costs, then)
        step.do({"type": "more-to-come"})

    pricing.price_game(step, recent.game, guess_cost, enter, otherwise)
