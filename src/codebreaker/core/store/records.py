"""Finished games: the entries of a backup, and the stored records of the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import CHALLENGE, PAST, Game
from codebreaker.core.rules.dates import is_day, parse_moment
from codebreaker.core.rules.modes import DAILY, MODE_NAMED
from codebreaker.core.store import keys
from codebreaker.core.store.fields import dump, flag, is_whole, load, require

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.game.summary import Entry
    from codebreaker.core.store.fields import Fields

MAX_ID_LENGTH = 64
MAX_SECONDS = 10**9
# In the order in which a backup lists them.
ENTRY_FIELDS = ("id", "mode", "day", "kind", "secret", "guesses", "seconds", "assisted", "finished")
# A record lists its values without names, since the browser reads every record at each start.
_RECORD_FIELDS = ("mode", "secret", "guesses", "seconds", "finished", "day", "kind", "assisted")


def game_fields(game: Game) -> Fields:
    """What every format says about a game. Empty optional fields are left out."""
    fields: Fields = {
        "id": game.id,
        "mode": game.mode.name,
        "secret": game.secret,
        "guesses": game.guesses,
    }
    for name in ("day", "kind", "assisted", "finished"):
        if getattr(game, name):
            fields[name] = getattr(game, name)
    return fields


def parse_game(fields: Any, elapsed: int) -> Game:
    """The inverse of `game_fields`. Raises UnreadableError for a game that the rules forbid."""
    identity, name, secret = fields.get("id"), fields.get("mode"), fields.get("secret")
    require(isinstance(identity, str) and 0 < len(identity) <= MAX_ID_LENGTH, "id")
    require(isinstance(name, str) and name in MODE_NAMED, "mode")
    mode = MODE_NAMED[name]
    require(mode.board.is_code(secret), "secret")
    guesses = fields.get("guesses")
    require(isinstance(guesses, list) and len(guesses) <= mode.guesses, "guesses")
    require(all(map(mode.board.is_code, guesses)) and secret not in guesses[:-1], "guesses")
    kind, finished = fields.get("kind"), fields.get("finished", "")
    require(kind in (None, "", PAST if mode is DAILY else CHALLENGE), "kind")
    require(mode is not DAILY or is_day(fields.get("day")), "day")
    require(finished == "" or parse_moment(finished) is not None, "finished")
    require(guesses or not finished, "guesses")
    return Game(
        id=identity,
        mode=mode,
        secret=secret,
        day=fields["day"] if mode is DAILY else "",
        kind=kind or "",
        guesses=tuple(guesses),
        elapsed=elapsed,
        assisted=flag(fields, "assisted"),
        finished=finished,
    )


def entry_fields(game: Game) -> Fields:
    return dict(game_fields(game), seconds=game.seconds)


def parse_entry(fields: Any) -> Game:
    """The inverse of `entry_fields`."""
    require(isinstance(fields, dict), "json")
    seconds = fields.get("seconds")
    if isinstance(seconds, float) and 0 <= seconds <= MAX_SECONDS:
        seconds = int(seconds)
    require(is_whole(seconds, MAX_SECONDS), "seconds")
    game = parse_game(fields, seconds * 1000)
    require(game.finished, "finished")
    return game


def order_of(game: Game, serial: int = 0) -> str:
    """A text that sorts by finishing time, and then by `serial`."""
    return f"{max(0, parse_moment(game.finished) or 0):012x}{serial % 256:02x}"


def record_key(game: Game) -> str:
    return keys.RECORDS + game.id


def dump_record(order: str, game: Game) -> str:
    """The order comes first, so that the shell can sort records as plain text."""
    fields = entry_fields(game)
    values = [fields.get(name) for name in _RECORD_FIELDS]
    while values[-1] is None:
        values.pop()
    return '{"order":"' + order + '",' + dump({"game": values})[1:]


def parse_record(key: str, text: str) -> Entry:
    fields = load(text)
    require(isinstance(fields.get("order"), str), "order")
    require(isinstance(fields.get("game"), list), "game")
    named = dict(zip(_RECORD_FIELDS, fields["game"]))
    return fields["order"], parse_entry(dict(named, id=key[len(keys.RECORDS) :]))


def checksum(text: str) -> int:
    """An ASCII record's share of the history's checksum, as the shell adds it up."""
    return sum(text.encode()) + 1
