"""Finished games: the entries of a backup, and the stored records of the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import MAX_SECONDS
from codebreaker.core.game.kinds import is_kind, kind_named
from codebreaker.core.rules.dates import parse_moment
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, is_whole, require, unchanged
from codebreaker.core.store.games import game_fields, parse_game

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Entry
    from codebreaker.core.store.fields import Fields

# Version 2 adds other boards, and version 3 more to a challenge's note.
RECORD = Format(unchanged, unchanged)
# A record lists its values without names, since the browser reads every record at each start.
FIELDS = ("mode", "secret", "guesses", "seconds", "finished", "day", "kind", "assisted")
FIELDS_ADDED = ("board", "hinted", "duplicate", "note", "helped")


def entry_fields(game: Game) -> Fields:
    return dict(game_fields(game), seconds=game.seconds)


def parse_entry(fields: Any) -> Game:
    """The inverse of `entry_fields`. Raises UnreadableError or NewerError."""
    require(isinstance(fields, dict), "json")
    seconds = fields.get("seconds")
    if isinstance(seconds, float) and 0 <= seconds <= MAX_SECONDS:
        seconds = int(seconds)
    require(is_whole(seconds, MAX_SECONDS), "seconds")
    kind = fields.get("kind")
    require(not (isinstance(kind, str) and is_kind(kind)) or kind_named(kind).is_recorded, "kind")
    game = parse_game(fields, seconds * 1000)
    require(game.finished, "finished")
    return game


def order_of(game: Game, serial: int = 0) -> str:
    """A text that sorts by finishing time, and then by `serial`."""
    return f"{max(0, parse_moment(game.finished) or 0):012x}{serial % 256:02x}"


def record_key(identity: str) -> str:
    return keys.RECORDS + identity


def dump_record(order: str, game: Game) -> str:
    """The order comes first, so that the shell can sort records as plain text."""
    fields = entry_fields(game)
    values = [fields.get(name) for name in FIELDS + FIELDS_ADDED]
    while values[-1] is None:
        values.pop()
    return '{"order":"' + order + '",' + RECORD.dump({"game": values})[1:]


def parse_record(key: str, text: str) -> Entry:
    fields = RECORD.load(text)
    require(isinstance(fields.get("order"), str), "order")
    require(isinstance(fields.get("game"), list), "game")
    named = dict(zip(FIELDS + FIELDS_ADDED, fields["game"]))
    return fields["order"], parse_entry(dict(named, id=key[len(keys.RECORDS) :]))


def substrings_of(game: Game) -> list[str]:
    """Texts that any record of the game's date, or else of its secret, contains."""
    return [f'"{game.day}"' if game.day else f'"{game.secret}",[']
