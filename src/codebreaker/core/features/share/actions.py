"""Sharing a result, from the board or from the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, saved_games, sharing
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.features.share.words import share_text
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import TO_SEND, Challenge, round_of
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.replay import KIND as REPLAY
from codebreaker.core.rules.challenge import serial_from
from codebreaker.core.store import keys, saves
from codebreaker.core.store.records import record_key

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Task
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
    elif round_of(game).origin == TO_SEND or (
        kind.is_shared_as_challenge and not isinstance(kind, Challenge)
    ):
        saved_games.find_challenge(step, game, lambda step, sent: _send(step, game, sent))
    else:
        _offer(step, game)


def _send(step: Step, game: Game, saved: Game | None) -> None:
    """Each game is a challenge of its own, saved where its link and the replies will look."""
    if saved and CHALLENGE.is_sent(saved):
        _offer(step, saved, game)
        return
    own_serial = serial_from(" ".join((game.id, game.finished) + game.guesses))
    sent = CHALLENGE.as_sent(game, round_of(game).serial or own_serial)

    def on_sent(step: Step) -> None:
        if step.game.slot == sent.slot:
            saving.save(step, sent)
        else:
            step.write(keys.SAVES + sent.slot.text, saves.dump_save(sent, True))

    _offer(step, sent, game, on_sent)


def _offer(
    step: Step, game: Game, played_as: Game | None = None, on_sent: Task | None = None
) -> None:
    state = step.state
    text = share_text(
        state.t, game, played_as or game, state.address, state.summary.streak_of(game)
    )
    sharing.offer(step, text, on_sent)
