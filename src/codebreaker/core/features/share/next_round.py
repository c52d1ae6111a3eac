"""What the button “Send one back” does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.state import Screen
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import TO_SEND, Round
from codebreaker.core.game.kinds import kind_named
from codebreaker.core.game.slots import FREE_PLAY, Slot
from codebreaker.core.rules.challenge import serial_from

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def next_round(step: Step, _: str) -> None:
    """A new secret on the same board, for the player to break and then to send."""
    random, mode = step.facts["random"], step.game.mode
    secret = kind_named(FREE_PLAY).new_game(Slot(FREE_PLAY, mode.board.name), random).secret
    details = Round(serial=serial_from(random), origin=TO_SEND)
    game = CHALLENGE.new_game(CHALLENGE.slot_of(mode, secret, details.serial), random)
    screens.go(step, Screen())  # so that Back leads to the result, whose reply may be unsent
    opening.show(step, game.replace(details=details))
    saving.save(step, step.game)
    step.announce(CHALLENGE.greeting(step.state.t, step.game))
    step.focus("board")
