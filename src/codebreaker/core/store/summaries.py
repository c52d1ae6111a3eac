"""The stored summary. It is only a cache of the records, so a digest stands in for validation."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from codebreaker.core.game.game import Game
from codebreaker.core.game.summary import Statistics, Summary
from codebreaker.core.rules.modes import MODE_NAMED
from codebreaker.core.store.fields import dump, load, require

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.store.fields import Fields

_HEAD = '{"digest":"%s",'
_BODY_AT = len(_HEAD % ("0" * 16))


def dump_summary(summary: Summary) -> str:
    latest = summary.latest_daily
    body = dump(
        {
            "modes": {name: _statistics_fields(part) for name, part in summary.modes.items()},
            "daily_goes": summary.daily_goes,
            "past_dailies": summary.past_dailies,
            "latest_daily": _game_values(latest) if latest else None,
            "checksum": summary.checksum,
        }
    )[1:]
    return _HEAD % _digest(body) + body


def parse_summary(text: str) -> Summary | None:
    """None for a sound summary of other modes than ours, which must be built again."""
    fields = load(text)
    require(fields.get("digest") == _digest(text[_BODY_AT:]), "digest")
    if set(fields["modes"]) != set(MODE_NAMED):
        return None
    return Summary(
        modes={name: _parse_statistics(part) for name, part in fields["modes"].items()},
        daily_goes=fields["daily_goes"],
        past_dailies=fields["past_dailies"],
        latest_daily=_game(fields["latest_daily"]) if fields["latest_daily"] else None,
        checksum=fields["checksum"],
    )


def _statistics_fields(statistics: Statistics) -> Fields:
    return {
        "wins": statistics.wins,
        "losses": statistics.losses,
        "win_seconds": statistics.win_seconds,
        "recent": statistics.recent,
        "best": [(order, _game_values(game)) for order, game in statistics.best],
    }


def _parse_statistics(fields: Fields) -> Statistics:
    return Statistics(
        wins=fields["wins"],
        losses=fields["losses"],
        win_seconds=fields["win_seconds"],
        recent=tuple(map(tuple, fields["recent"])),
        best=tuple((order, _game(values)) for order, values in fields["best"]),
    )


def _game_values(game: Game) -> list[object]:
    """Best scores and daily goes are never assisted, and of no special kind."""
    return [
        game.id,
        game.mode.name,
        game.secret,
        game.guesses,
        game.seconds,
        game.finished,
        game.day,
    ]


def _game(values: list[Any]) -> Game:
    identity, mode, secret, guesses, seconds, finished, day = values
    return Game(
        id=identity,
        mode=MODE_NAMED[mode],
        secret=secret,
        guesses=tuple(guesses),
        elapsed=seconds * 1000,
        finished=finished,
        day=day,
    )


def _digest(body: str) -> str:
    return sha256(body.encode()).digest()[:8].hex()
