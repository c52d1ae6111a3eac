"""The backup file, written and read a few games at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import to_json
from codebreaker.core.store.fields import VERSION, check_version, require
from codebreaker.core.store.records import ENTRY_FIELDS, entry_fields

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.store.fields import Fields

FORMAT = "codebreaker-backup"
MAX_MEGABYTES = 20
MAX_GAMES = 50_000

HEAD = '{"format": "' + FORMAT + '", "version": ' + str(VERSION) + ', "games": ['
TAIL = "\n]}\n"


def dump_game(game: Game, first: bool) -> str:
    """A game's line between HEAD and TAIL. Written by hand, as MicroPython's dicts lose order."""
    fields = entry_fields(game)
    pairs = [f'"{name}": {to_json(fields[name])}' for name in ENTRY_FIELDS if name in fields]
    return ("\n  {" if first else ",\n  {") + ", ".join(pairs) + "}"


def check_envelope(fields: Fields, games: int | None) -> None:
    """Check what surrounds the list of `games`. Raises UnreadableError or NewerError."""
    require(fields.get("format") == FORMAT, "format")
    check_version(fields)
    require(games is not None, "games")


def looks_like_ours(start: str) -> bool:
    """Whether a text that is not JSON begins as a backup would, in any order of keys."""
    keys = ('"format"', '"version"', '"games"')
    return start.startswith("{") and any(start[1:].lstrip().startswith(key) for key in keys)
