"""Sharing a result, from the board or from the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, sharing
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.features.share.words import share_text
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import SENT, TO_SEND, Challenge, Round, round_of
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.replay import KIND as REPLAY
from codebreaker.core.rules.challenge import serial_from
from codebreaker.core.store import keys, saves
from codebreaker.core.store.records import record_key

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts

_CHANNEL = "shared game"


def share_result(step: Step, _: str) -> None:
    if step.game.finished:
        _share(step, step.game)


def share_recorded(step: Step, identity: str) -> None:
    key = record_key(identity)

    def on_read(step: Step, found: Texts) -> None:
        game = reading.read_record(step, key, found[key])
        if game:
            _share(step, game)

    step.request(_CHANNEL, {"type": "read", "keys": [key]}, on_read)


def _share_first_result(step: Step, later: Game) -> None:
    """A challenge has one result, so a replay or a second one is never sent."""
    first = CHALLENGE.new_game(CHALLENGE.slot_named(later.slot.name), step.facts["random"])
    name = first.slot.text

    def on_read(step: Step, found: Texts) -> None:
        saved = reading.read_save(step, name, found[keys.SAVES + name])
        if saved and saved[0].finished and not saved[0].duplicate:
            _share(step, saved[0])
        else:
            opening.find_result(
                step, first, lambda step, over: _offer(step, over or first), _CHANNEL
            )

    step.request(_CHANNEL, {"type": "read", "keys": [keys.SAVES + name]}, on_read)


def _share(step: Step, game: Game) -> None:
    kind = kind_of(game)
    if kind is REPLAY or (kind is CHALLENGE and game.duplicate):
        _share_first_result(step, game)
    elif kind.is_shared_as_challenge and not isinstance(kind, Challenge):
        _send_as_challenge(step, game, 0)
    elif round_of(game).origin == TO_SEND:
        _send_as_challenge(step, game, round_of(game).serial)
    else:
        _offer(step, game)


def _send_as_challenge(step: Step, game: Game, serial: int) -> None:
    """Save it where its link and a reply will look. If another game is there, it gets a serial."""
    sent = CHALLENGE.as_sent(game, serial)
    name = sent.slot.text

    def on_read(step: Step, found: Texts) -> None:
        saved = reading.read_save(step, name, found[keys.SAVES + name])
        is_taken = (
            saved[0].id != game.id if saved else CHALLENGE.has_result(sent, step.state.summary)
        )
        if is_taken and not serial:
            _send_as_challenge(step, game, serial_from(game.id))
            return
        friend = round_of(saved[0]).friend if saved else None
        kept = sent.replace(details=Round(serial=serial, origin=SENT, friend=friend))
        if step.game.slot == kept.slot:
            saving.save(step, kept)
        else:
            step.write(keys.SAVES + name, saves.dump_save(kept, True))
        _offer(step, kept, game)

    step.request(_CHANNEL, {"type": "read", "keys": [keys.SAVES + name]}, on_read)


def _offer(step: Step, game: Game, played_as: Game | None = None) -> None:
    state = step.state
    streak = state.summary.streak_of(game)
    sharing.offer(step, share_text(state.t, game, played_as or game, state.address, streak))
