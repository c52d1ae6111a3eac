"""Saved games, their clocks, and the place where the page was left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import CHALLENGE, EMPTY, PAST
from codebreaker.core.rules.challenge import challenge_code, parse_challenge
from codebreaker.core.rules.dates import is_day
from codebreaker.core.rules.modes import MODE_NAMED
from codebreaker.core.store.fields import dump, flag, is_whole, load, require
from codebreaker.core.store.records import MAX_SECONDS, game_fields, parse_game

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.modes import Mode


def past_slot(day: str) -> str:
    return f"{PAST}:{day}"


def challenge_slot(mode: Mode, secret: str) -> str:
    return f"{CHALLENGE}:{challenge_code(mode, secret)}"


def slot_of(game: Game) -> str:
    if game.kind == CHALLENGE:
        return challenge_slot(game.mode, game.secret)
    return past_slot(game.day) if game.kind == PAST else game.mode.name


def dump_save(game: Game, recorded: bool) -> str:
    """`recorded` says that a finished game has reached the history."""
    progress = {"draft": game.draft, "crossed": game.crossed, "elapsed": game.elapsed}
    flags = {"started": game.started, "paused": game.paused, "recorded": recorded}
    return dump(game_fields(game) | progress | flags)


def parse_save(slot: str, text: str) -> tuple[Game, bool]:
    """The inverse of `dump_save`. Raises UnreadableError or NewerError."""
    fields = load(text)
    game = parse_game(fields, _elapsed(fields.get("elapsed")))
    board = game.mode.board
    require(slot_of(game) == slot, "mode")
    require(game.finished or (game.guesses_left and not game.won), "finished")
    draft, crossed = fields.get("draft"), fields.get("crossed")
    require(isinstance(draft, str) and board.is_code(draft.replace(EMPTY, "1")), "draft")
    require(isinstance(crossed, str) and not crossed.strip(board.digits), "crossed")
    game = game.replace(
        draft=draft, crossed=crossed, started=flag(fields, "started"), paused=flag(fields, "paused")
    )
    return game, flag(fields, "recorded")


def dump_clock(game: Game) -> str:
    """A tick is stored apart from its game, so that it can never overwrite another tab's move."""
    return dump({"id": game.id, "elapsed": game.elapsed})


def parse_clock(text: str) -> tuple[str, int]:
    fields = load(text)
    require(isinstance(fields.get("id"), str), "id")
    return fields["id"], _elapsed(fields.get("elapsed"))


def dump_place(slot: str) -> str:
    return dump({"slot": slot})


def parse_place(text: str) -> str:
    slot = load(text).get("slot")
    require(isinstance(slot, str) and _is_slot(slot), "slot")
    return str(slot)


def _is_slot(slot: str) -> bool:
    kind, _, name = slot.partition(":")
    if kind == CHALLENGE:
        challenge = parse_challenge(name)
        return challenge is not None and challenge_slot(*challenge) == slot
    return is_day(name) if kind == PAST else slot in MODE_NAMED


def _elapsed(value: Any) -> int:
    require(is_whole(value, MAX_SECONDS * 1000), "elapsed")
    return int(value)
