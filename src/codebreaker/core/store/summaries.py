"""The stored summary. It is only a cache of the records, so a digest stands in for validation."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING

from codebreaker.core.compat import to_json
from codebreaker.core.game.summary import Statistics, Summary
from codebreaker.core.rules.modes import MODE_NAMED
from codebreaker.core.store.fields import dump, load, require
from codebreaker.core.store.records import entry_fields, parse_entry

if TYPE_CHECKING:
    from codebreaker.core.store.fields import Fields


def dump_summary(summary: Summary) -> str:
    latest = summary.latest_daily
    body = to_json(
        {
            "modes": {name: _statistics_fields(part) for name, part in summary.modes.items()},
            "daily_goes": summary.daily_goes,
            "past_dailies": summary.past_dailies,
            "latest_daily": entry_fields(latest) if latest else None,
            "checksum": summary.checksum,
        }
    )
    return dump({"digest": _digest(body), "body": body})


def parse_summary(text: str) -> Summary | None:
    """None for a sound summary of other modes than ours, which must be built again."""
    fields = load(text)
    body = fields.get("body")
    require(isinstance(body, str) and fields.get("digest") == _digest(body), "digest")
    fields = json.loads(fields["body"])
    if set(fields["modes"]) != set(MODE_NAMED):
        return None
    return Summary(
        modes={name: _parse_statistics(part) for name, part in fields["modes"].items()},
        daily_goes=fields["daily_goes"],
        past_dailies=fields["past_dailies"],
        latest_daily=parse_entry(fields["latest_daily"]) if fields["latest_daily"] else None,
        checksum=fields["checksum"],
    )


def _statistics_fields(statistics: Statistics) -> Fields:
    return {
        "wins": statistics.wins,
        "losses": statistics.losses,
        "win_seconds": statistics.win_seconds,
        "recent": statistics.recent,
        "best": [(order, entry_fields(game)) for order, game in statistics.best],
    }


def _parse_statistics(fields: Fields) -> Statistics:
    return Statistics(
        wins=fields["wins"],
        losses=fields["losses"],
        win_seconds=fields["win_seconds"],
        recent=tuple((order, score) for order, score in fields["recent"]),
        best=tuple((order, parse_entry(entry)) for order, entry in fields["best"]),
    )


def _digest(body: str) -> str:
    return sha256(body.encode()).digest()[:8].hex()
