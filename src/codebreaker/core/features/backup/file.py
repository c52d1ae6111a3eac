"""The backup file, written and read a few games at a time."""

from codebreaker.core.compat import to_json
from codebreaker.core.game.game import Game
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Fields, Format, require
from codebreaker.core.store.games import entry_fields

BACKUP = Format()  # All that has been added is optional, so every release reads every backup.
FORMAT = "codebreaker-backup"
MAX_MEGABYTES = 20
MAX_GAMES = 50_000
# In the order in which a backup lists them.
ENTRY_FIELDS = ["id", "mode", "board", "day", "kind", "secret", "guesses", "seconds", "assisted"]
ENTRY_FIELDS += ["hinted", "helped", "duplicate", "note", "finished"]
VALUES = "stored"  # the field that holds all else: stored values, each in its own format

# A file is HEAD, the stored values, MIDDLE, the games, and TAIL.
HEAD = f'{{"format": "{FORMAT}", "version": {BACKUP.version}, "{VALUES}": {{'
MIDDLE = '\n}, "games": ['
TAIL = "\n]}\n"


def dump_value(key: str, text: str, first: bool) -> str:
    return ("\n  " if first else ",\n  ") + to_json(key[len(keys.PREFIX) :]) + ": " + text


def dump_game(game: Game, first: bool) -> str:
    """Written by hand, as MicroPython's dicts lose order."""
    fields = entry_fields(game)
    pairs = [f'"{name}": {to_json(fields[name])}' for name in ENTRY_FIELDS if name in fields]
    return ("\n  {" if first else ",\n  {") + ", ".join(pairs) + "}"


def check_envelope(fields: Fields, games: int | None) -> None:
    """Check what surrounds the list of `games`. Raises UnreadableError or NewerError."""
    require(fields.get("format") == FORMAT, "format")
    BACKUP.upgrade(fields)
    require(games is not None, "games")


def looks_like_ours(start: str) -> bool:
    """Whether a text that is not JSON begins as a backup would, in any order of keys."""
    names = ('"format"', '"version"', '"games"', f'"{VALUES}"')
    return start.startswith("{") and any(start[1:].lstrip().startswith(name) for name in names)
