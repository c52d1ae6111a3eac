"""The stored cache of recent games' prices, and of which mistakes have been retried."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.mistakes import PriceCache
from codebreaker.core.compat import remember
from codebreaker.core.store.fields import Format, require
from codebreaker.core.store.summaries import digest

if TYPE_CHECKING:
    from codebreaker.core.coach.mistakes import GuessCost
    from codebreaker.core.store.fields import Fields


def _forget_costs(fields: Fields) -> Fields:
    """Each earlier version sorted mistakes otherwise, so its games are priced again."""
    require(fields.get("digest") == _digest(fields), "digest")
    fields["games"] = ""
    return dict(fields, digest=_digest(fields))


PRICE_CACHE = Format(_forget_costs, _forget_costs)
_MOST_RETRIES = 1200  # more than the guesses of two browsers' recent games
_GAMES_REMEMBERED = 200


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
