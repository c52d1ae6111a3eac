"""The prices of recent games, and which mistakes have been retried: worked out, stored and read."""

from collections.abc import Callable

from codebreaker.core.app import storage
from codebreaker.core.app.step import SEARCH, Step, Task, Then
from codebreaker.core.coach.mistakes import GuessCost, PriceCache, Recent, as_recent, guess_cost
from codebreaker.core.compat import remember
from codebreaker.core.features.shared import pricing
from codebreaker.core.protocol import Item, Scanned
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Fields, Format, require
from codebreaker.core.store.summaries import digest

KEY = keys.PREFIX + "progress"
RECENT_GAMES = 40
_READ_AT_ONCE = 10
_MOST_RETRIES = 1200  # more than the guesses of two browsers' recent games
_GAMES_REMEMBERED = 200


def read(
    step: Step,
    channel: str,
    then: Callable[[Step, list[Recent], PriceCache], None],
    containing: list[str] | None = None,
) -> None:
    """The recent games whose records hold those texts, the newest first, and the cache.

    A cache that has grown too large keeps those games alone.
    """

    def take(step: Step, items: list[Item], games: list[Recent]) -> None:
        if items:
            entries = storage.read_records(step, items[:_READ_AT_ONCE])
            more = [recent for recent in [as_recent(game) for _, game in entries] if recent]
            step.later(channel, lambda step: take(step, items[_READ_AT_ONCE:], games + more))
            return

        def prune(cache: PriceCache) -> PriceCache:
            kept = {one.key: cache.costs[one.key] for one in games if one.key in cache.costs}
            return cache if len(cache.costs) <= _GAMES_REMEMBERED else cache.replace(costs=kept)

        change(step, channel, prune, lambda step, cache: then(step, games, cache))

    def on_scanned(step: Step, scanned: Scanned) -> None:
        step.later(channel, lambda step: take(step, scanned["items"], []))

    step.scan(channel, keys.RECORDS, on_scanned, containing, take=RECENT_GAMES)


def change(
    step: Step,
    channel: str,
    edit: Callable[[PriceCache], PriceCache],
    then: Then[PriceCache] | None = None,
) -> None:
    """It is read just before it is written, so that another tab's work is kept."""

    def on_read(step: Step, stored: PriceCache | None) -> None:
        old = stored or PriceCache(costs={})
        new = edit(old)
        if new is not old:
            text = dump_price_cache(new)
            step.do({"type": "write", "key": KEY, "text": text, "isCache": True})
        if then:
            then(step, new)

    storage.fetch(step, channel, KEY, parse_price_cache, on_read)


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


def _forget_costs(fields: Fields) -> Fields:
    """Each earlier version sorted mistakes otherwise, so its games are priced again."""
    require(fields.get("digest") == _digest(fields), "digest")
    fields["games"] = ""
    return dict(fields, digest=_digest(fields))


PRICE_CACHE = Format(_forget_costs, _forget_costs)


def dump_price_cache(cache: PriceCache) -> str:
    games = sorted([_dump_game(key, costs) for key, costs in cache.costs.items()])
    fields: Fields = {
        "games": ";".join(games),
        "righted": " ".join(cache.righted[-_MOST_RETRIES:]),
        "offered": " ".join(cache.offered[-_MOST_RETRIES:]),
    }
    return PRICE_CACHE.dump(dict(fields, digest=_digest(fields)))


def parse_price_cache(text: str) -> PriceCache:
    """As for the summary, a digest stands in for validation."""
    fields = PRICE_CACHE.load(text)
    require(fields.get("digest") == _digest(fields), "digest")
    return PriceCache(
        costs=dict([_parse_game(game) for game in fields["games"].split(";") if game]),
        righted=tuple(fields["righted"].split()),
        offered=tuple(fields["offered"].split()),
    )


def merge_righted(theirs: str, ours: str | None) -> str | None:
    """Ours with the mistakes that a backup has put right; None if it has no new one.

    Prices are left behind, since they can be worked out again.
    """
    cache = parse_price_cache(ours) if ours else PriceCache(costs={})
    known = set(cache.righted)
    new = tuple([key for key in parse_price_cache(theirs).righted if key not in known])
    return dump_price_cache(cache.replace(righted=cache.righted + new)) if new else None


# The cache is read and written after every game priced, and all but that one stay the same.


@remember(_GAMES_REMEMBERED)
def _dump_game(key: str, costs: tuple[GuessCost, ...]) -> str:
    return key + "".join(
        [f" {cost},{habit},{int(exact)},{clue}" for cost, habit, exact, clue in costs]
    )


@remember(_GAMES_REMEMBERED)
def _parse_game(text: str) -> tuple[str, tuple[GuessCost, ...]]:
    key, *turns = text.split(" ")
    parts = [turn.split(",") for turn in turns]
    return key, tuple((int(cost), habit, exact == "1", clue) for cost, habit, exact, clue in parts)


def _digest(fields: Fields) -> str:
    return digest("\n".join([str(fields.get(name)) for name in ("games", "righted", "offered")]))
