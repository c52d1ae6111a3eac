"""Setting a code for someone: choosing it, covering it, and passing it on as a challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import board_choice, opening, sharing
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.features.setter.kind import KIND, CoveredSecret
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.replay import KIND as REPLAY
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.store import keys
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.protocol import Texts

_CHANNEL = "hand over"


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    if slot.name:
        board_choice.show_and_remember(step, saved or KIND.new_game(slot, step.facts["random"]))
    else:
        board_choice.open_last_board(step, KIND.name)


def check(step: Step) -> None:
    """Cover the secret. A new game leaves nothing to undo, and a paused one takes no keys."""
    t, game = step.state.t, step.game
    code = challenge_code(game.mode.board, game.draft)
    saving.save(step, _blank(step).replace(details=CoveredSecret(code=code), paused=True))
    step.announce(t("Your secret is covered."))
    step.focus("outcome")


def renew(step: Step) -> None:
    saving.save(step, _blank(step))


def _blank(step: Step) -> Game:
    return step.kind.new_game(step.game.slot, step.facts["random"])


def _challenge(step: Step) -> Game | None:
    """A new game of the covered secret, if there is one."""
    game = step.game
    if not isinstance(game.details, CoveredSecret):
        return None
    return CHALLENGE.new_game(CHALLENGE.slot_named(game.details.code), step.facts["random"])


def send(step: Step, _: str) -> None:
    t, game = step.state.t, _challenge(step)
    if game:
        code = game.slot.name
        lines = [
            "Codebreaker · " + phrases.mode_name(t, game.mode),
            t("I have set a secret for you to break. Challenge code: {code}", code=code),
            step.state.address + "#challenge=" + code,
        ]
        sharing.offer(step, "\n".join(lines))
        # The link still plays in this browser, but not as an unaided game.
        sharing.save_as_challenge(step, game.with_help())


def hand_over(step: Step, _: str) -> None:
    """A challenge has one game, so one that was played here before comes as a replay."""
    game = _challenge(step)
    if game is None:
        return
    name = game.slot.text

    def on_read(step: Step, found: Texts) -> None:
        saved = reading.read_save(step, name, found[keys.SAVES + name])
        if saved and (saved[0].started or saved[0].guesses):
            begin(step, saved[0])
        else:
            opening.find_result(step, game, begin, _CHANNEL)

    def begin(step: Step, played: Game | None) -> None:
        _begin(step, game.replace(slot=REPLAY.slot_named(game.slot.name)) if played else game)

    step.request(_CHANNEL, {"type": "read", "keys": [keys.SAVES + name]}, on_read)


def _begin(step: Step, game: Game) -> None:
    t = step.state.t
    renew(step)
    opening.show(step, game)
    saving.save(step, game)
    step.announce(kind_of(game).greeting(t, game) + ". " + phrases.goal(t, game.mode))
    step.focus("board")
