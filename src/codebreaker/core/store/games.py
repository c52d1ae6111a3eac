"""Games as they are stored: saves and their clocks, the history's records, a backup's entries.

A parsed game has its kind's name and its raw note. `app/storage.py` has its kind read those.
"""

from typing import Any

from codebreaker.core.game.game import MAX_SECONDS, Details, Game, Help, could_be_played, is_row
from codebreaker.core.game.notes import Notes
from codebreaker.core.game.slots import FREE_PLAY, Slot
from codebreaker.core.game.summary import Entry
from codebreaker.core.rules.board import parse_shape
from codebreaker.core.rules.dates import is_day, parse_moment
from codebreaker.core.rules.modes import CUSTOM, DAILY, DODGER, MODES, Mode, mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.fields import (
    Fields,
    Format,
    NewerError,
    flag,
    is_whole,
    list_of,
    require,
    text_of,
    unchanged,
)

MAX_ID_LENGTH = 64
_LATE = "past"  # the `kind` of a daily that was not played on its day
# Version 2 adds other boards and kinds, and saves dailies by date. Version 3 adds to a challenge's
# note and to the setter's, and version 4 lets them hold several replies.
SAVE = Format(unchanged, unchanged, unchanged)
CLOCK = Format()
UNRECORDED = '"recorded":false'  # what every save of a game in progress contains
# Version 2 adds other boards, and version 3 more to a challenge's note.
RECORD = Format(unchanged, unchanged)
# A record lists its values without names, since the browser reads every record at each start.
FIELDS = ("mode", "secret", "guesses", "seconds", "finished", "day", "kind", "assisted")
FIELDS_ADDED = ("board", "hinted", "duplicate", "note", "helped")


def game_fields(game: Game) -> Fields:
    """Empty optional fields are left out."""
    mode, since, hinted = game.mode, game.help.since, game.help.hinted
    fields: Fields = {"id": game.id, "mode": mode.name, "secret": game.secret}
    fields["guesses"] = game.guesses
    kind = _LATE if game.late else "" if game.day or game.slot.kind == FREE_PLAY else game.slot.kind
    for name, value in (
        ("board", mode.key if mode.name == CUSTOM else ""),
        ("kind", kind),
        ("day", game.day),
        ("assisted", game.assisted),
        ("hinted", hinted),
        ("helped", since != _presumed_help(game.assisted, hinted) and since),
        ("duplicate", game.duplicate),
        ("note", game.details.note(game)),
        ("finished", game.finished),
    ):
        if value:
            fields[name] = value
    return fields


def parse_game(fields: Fields, elapsed: int) -> Game:
    """The inverse of `game_fields`. Raises UnreadableError or NewerError."""
    identity, secret, mode = text_of(fields, "id"), text_of(fields, "secret"), _mode(fields)
    require(0 < len(identity) <= MAX_ID_LENGTH, "id")
    require(not secret or mode.board.is_code(secret), "secret")
    guesses = list_of(fields, "guesses", lambda row: is_row(mode, row))
    require(
        "guesses" in fields and (not secret or could_be_played(mode, secret, guesses)), "guesses"
    )
    kind, finished = text_of(fields, "kind"), text_of(fields, "finished")
    is_daily = mode is DAILY
    require(kind in ("", _LATE) if is_daily else kind not in (_LATE, DAILY.name), "kind")
    require((mode is DODGER) == (kind == DODGER.name), "kind")
    require(not is_daily or is_day(fields.get("day")), "day")
    require(not finished or parse_moment(finished) is not None, "finished")
    require(guesses or not finished, "guesses")
    hinted = list_of(fields, "hinted", lambda number: is_whole(number, len(guesses)) and number)
    helped = fields.get("helped")
    require(helped is None or is_whole(helped, len(guesses) + 1), "helped")
    return Game(
        id=identity,
        slot=Slot(DAILY.name, fields["day"]) if is_daily else Slot(kind or FREE_PLAY),
        mode=mode,
        secret=secret,
        guesses=guesses,
        details=Details(text=text_of(fields, "note")),
        help=Help(since=helped or _presumed_help(flag(fields, "assisted"), hinted), hinted=hinted),
        late=kind == _LATE,
        duplicate=flag(fields, "duplicate"),
        elapsed=elapsed,
        finished=finished,
    )


def _presumed_help(assisted: bool, hinted: tuple[int, ...]) -> int:
    """For a game that does not say: from its first hinted guess, or else from its start."""
    return min(hinted) if hinted else int(assisted)


def _mode(fields: Fields) -> Mode:
    name = text_of(fields, "mode")
    require(name, "mode")
    for known in MODES + (DODGER,):
        if name == known.name:
            return known
    if name != CUSTOM:
        raise NewerError("mode")
    require(parse_shape(fields.get("board")), "board")
    mode = mode_for(fields["board"])
    if mode is None:
        raise NewerError("board")
    return mode


def dump_save(game: Game) -> str:
    fields, notes = game_fields(game), game.notes
    fields.update(draft=game.draft, crossed=notes.absent, elapsed=game.elapsed)
    fields["recorded"] = game.recorded
    for name, value in (
        ("started", game.started),
        ("paused", game.paused),
        ("marks", any(notes.out[1:]) and notes.out[1:]),
        ("sure", notes.sure),
        ("undo", game.past),
        ("redo", game.future),
        ("clues", game.help.clues),
        ("shown", game.help.shown),
        ("revealed", game.help.is_revealed),
        ("hint", game.help.guess),
        ("answers", game.answers),
    ):
        if value:
            fields[name] = value
    return SAVE.dump(fields)


def parse_save(text: str) -> Game:
    """The inverse of `dump_save`. Raises UnreadableError or NewerError."""
    fields = SAVE.load(text)
    game = parse_game(fields, _elapsed(fields))
    board, draft = game.mode.board, text_of(fields, "draft")

    def is_symbols(symbols: Any) -> bool:
        return isinstance(symbols, str) and not symbols.strip(board.digits)

    def is_pegs(pegs: Any) -> bool:
        is_pair = isinstance(pegs, list) and len(pegs) == 2 and is_whole(pegs[0], board.cells)
        return is_pair and is_whole(pegs[1], board.cells - pegs[0])

    can_go_on = not game.secret or (game.guesses_left and not game.won)
    require(game.finished or can_go_on, "finished")
    require(is_row(game.mode, draft), "draft")
    require(is_symbols(fields.get("crossed")), "crossed")
    marks, sure = list_of(fields, "marks", is_symbols), list_of(fields, "sure", is_symbols)
    require(len(marks) in (0, board.cells), "marks")
    require(len(sure) in (0, board.cells + 1), "sure")
    out = (fields["crossed"],) + (marks or ("",) * board.cells)
    clues = list_of(fields, "clues", _is_text)
    require(is_whole(fields.get("shown", 0), len(clues)), "shown")
    game = game.replace(
        draft=draft,
        notes=Notes(out=out if any(out) else (), sure=sure),
        past=list_of(fields, "undo", _is_text),
        future=list_of(fields, "redo", _is_text),
        help=game.help.replace(
            guess=text_of(fields, "hint"),
            clues=clues,
            shown=fields.get("shown", 0),
            is_revealed=flag(fields, "revealed"),
        ),
        answers=tuple(map(tuple, list_of(fields, "answers", is_pegs))),
        started=flag(fields, "started"),
        paused=flag(fields, "paused"),
        recorded=flag(fields, "recorded") and bool(game.finished),
    )
    require(game.secret or len(game.answers) == len(game.guesses), "answers")
    return game


def former_keys(slot: Slot) -> list[str]:
    """The names under which version 1 may have saved the slot's game."""
    return [DAILY.name, "past:" + slot.name] if slot.kind == DAILY.name and slot.name else []


def dump_clock(game: Game) -> str:
    """A tick is stored apart from its game, so that it can never overwrite another tab's move."""
    return CLOCK.dump({"id": game.id, "elapsed": game.elapsed})


def parse_clock(text: str) -> tuple[str, int]:
    fields = CLOCK.load(text)
    require(isinstance(fields.get("id"), str), "id")
    return fields["id"], _elapsed(fields)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _elapsed(fields: Fields) -> int:
    require(is_whole(fields.get("elapsed"), MAX_SECONDS * 1000), "elapsed")
    return int(fields["elapsed"])


def entry_fields(game: Game) -> Fields:
    return dict(game_fields(game), seconds=game.seconds)


def parse_entry(fields: Any) -> Game:
    """The inverse of `entry_fields`. Raises UnreadableError or NewerError."""
    require(isinstance(fields, dict), "json")
    seconds = fields.get("seconds")
    if isinstance(seconds, float) and 0 <= seconds <= MAX_SECONDS:
        seconds = int(seconds)
    require(is_whole(seconds, MAX_SECONDS), "seconds")
    game = parse_game(fields, seconds * 1000)
    require(game.finished, "finished")
    return game.replace(recorded=True)


def order_of(game: Game, serial: int = 0) -> str:
    """A text that sorts by finishing time, and then by `serial`."""
    return f"{max(0, parse_moment(game.finished) or 0):012x}{serial % 256:02x}"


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


def substrings_of_mode(mode: Mode) -> list[str]:
    """Texts that the records of that mode contain, and no others."""
    return [f'["{mode.name}"'] + [f'"{mode.key}"'] * (mode.name == CUSTOM)
