"""Setting a code for someone: choosing it, covering it, and passing it on as a challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import board_choice, opening, sharing
from codebreaker.core.app.persistence import saving
from codebreaker.core.features.setter.kind import KIND, CoveredSecret, is_code_name
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import decode_challenge
from codebreaker.core.game.challenge_links import link_to
from codebreaker.core.game.guest import KIND as GUEST
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.challenge import challenge_code, serial_from
from codebreaker.core.store import keys, saves
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    if is_code_name(slot.name) and saved:
        opening.show(step, saved)
    elif slot.name and not is_code_name(slot.name):
        board_choice.show_and_remember(step, saved or KIND.new_game(slot, step.facts["random"]))
    else:
        board_choice.open_last_board(step, KIND.name)


def check(step: Step) -> None:
    """Cover the secret. A new game leaves nothing to undo, and a paused one takes no keys."""
    t, game = step.state.t, step.game
    code = challenge_code(game.mode.board, game.draft, serial_from(step.facts["random"]))
    saving.save(step, _blank(step).replace(details=CoveredSecret(code=code), paused=True))
    step.announce(t("Your secret is covered."))
    step.focus("outcome")


def renew(step: Step) -> None:
    covered = step.game.details
    if isinstance(covered, CoveredSecret) and covered.is_sent:
        opening.open_slot(step, Slot(KIND.name, step.game.mode.key))
    else:
        saving.save(step, _blank(step))


def _blank(step: Step) -> Game:
    return KIND.new_game(Slot(KIND.name, step.game.mode.key), step.facts["random"])


def _take_off_the_board(step: Step, covered: CoveredSecret) -> None:
    """So that the next visit to the setter begins a new code."""
    if not covered.is_sent:
        step.write(keys.SAVES + step.game.slot.text, None)


def send(step: Step, _: str) -> None:
    t, covered = step.state.t, step.game.details
    if not isinstance(covered, CoveredSecret):
        return
    code = covered.code
    if not covered.is_sent:
        _take_off_the_board(step, covered)
        # A new id, since it is a new game to the other tabs that follow this slot.
        sent = _blank(step).replace(slot=Slot(KIND.name, code), paused=True)
        _begin(step, sent.replace(details=covered.replace(is_sent=True)))
        # The link still plays in this browser, but not as an unaided game.
        known = CHALLENGE.new_game(CHALLENGE.slot_named(code), step.facts["random"]).with_help()
        step.write(keys.SAVES + known.slot.text, saves.dump_save(known, False))
    lines = [
        "Codebreaker · " + phrases.mode_name(t, step.game.mode),
        t("I have set a secret for you to break. Challenge code: {code}", code=code),
        step.state.address + link_to(code, step.game.mode.board),
    ]
    sharing.offer(step, "\n".join(lines))


def hand_over(step: Step, _: str) -> None:
    t, covered, random = step.state.t, step.game.details, step.facts["random"]
    if isinstance(covered, CoveredSecret):
        mode, secret = decode_challenge(covered.code)[:2]
        _take_off_the_board(step, covered)
        _begin(step, GUEST.new_game(GUEST.slot_of(mode, secret, serial_from(random)), random))
        step.announce(GUEST.greeting(t, step.game) + ". " + phrases.goal(t, mode))
        step.focus("board")


def _begin(step: Step, game: Game) -> None:
    opening.show(step, game)
    saving.save(step, game)
