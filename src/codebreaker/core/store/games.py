"""What saves, records and backups all say about a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import Game, is_row
from codebreaker.core.game.kinds import is_kind, kind_of
from codebreaker.core.game.slots import FREE_PLAY, Slot
from codebreaker.core.rules.board import parse_shape
from codebreaker.core.rules.dates import is_day, parse_moment
from codebreaker.core.rules.modes import CUSTOM, DAILY, DODGER, MODES, mode_for
from codebreaker.core.store.fields import (
    NewerError,
    UnreadableError,
    flag,
    is_whole,
    list_of,
    require,
    text_of,
)

if TYPE_CHECKING:
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.store.fields import Fields

MAX_ID_LENGTH = 64
_LATE = "past"  # the `kind` of a daily that was not played on its day


def game_fields(game: Game) -> Fields:
    """Empty optional fields are left out."""
    mode = game.mode
    fields: Fields = {"id": game.id, "mode": mode.name, "secret": game.secret}
    fields["guesses"] = game.guesses
    kind = _LATE if game.late else "" if game.day or game.slot.kind == FREE_PLAY else game.slot.kind
    for name, value in (
        ("board", mode.key if mode.name == CUSTOM else ""),
        ("kind", kind),
        ("day", game.day),
        ("assisted", game.assisted),
        ("hinted", game.hinted),
        (
            "helped",
            game.helped_from != _presumed_help(game.assisted, game.hinted) and game.helped_from,
        ),
        ("duplicate", game.duplicate),
        ("note", kind_of(game).dump_note(game)),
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
    guesses = list_of(
        fields, "guesses", mode.board.is_code if secret else lambda row: is_row(mode, row)
    )
    require("guesses" in fields and (len(guesses) <= mode.guesses or not secret), "guesses")
    require(secret not in guesses[:-1], "guesses")
    kind, finished = text_of(fields, "kind"), text_of(fields, "finished")
    is_daily = mode is DAILY
    require(kind in ("", _LATE) if is_daily else kind not in (_LATE, DAILY.name), "kind")
    require((mode is DODGER) == (kind == DODGER.name), "kind")
    if not is_daily and not is_kind(kind or FREE_PLAY):
        raise NewerError("kind")
    require(not is_daily or is_day(fields.get("day")), "day")
    require(not finished or parse_moment(finished) is not None, "finished")
    require(guesses or not finished, "guesses")
    hinted = list_of(fields, "hinted", lambda number: is_whole(number, len(guesses)) and number)
    helped = fields.get("helped")
    require(helped is None or is_whole(helped, len(guesses) + 1), "helped")
    game = Game(
        id=identity,
        slot=Slot(DAILY.name if is_daily else kind or FREE_PLAY),
        mode=mode,
        secret=secret,
        guesses=guesses,
        day=fields["day"] if is_daily else "",
        late=kind == _LATE,
        duplicate=flag(fields, "duplicate"),
        hinted=hinted,
        elapsed=elapsed,
        helped_from=helped or _presumed_help(flag(fields, "assisted"), hinted),
        finished=finished,
    )
    restored = kind_of(game).restore(game, text_of(fields, "note"))
    if restored is None:
        raise UnreadableError("note" if secret else "secret")
    return restored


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
