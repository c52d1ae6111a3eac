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
        conceal(step)
    else:
        board_choice.open_last_board(step, KIND.name)


def check(step: Step) -> None:
    t = step.state.t
    _cover(step)
    step.announce(t("Your secret is covered."))
    step.focus("outcome")


def _cover(step: Step) -> None:
    """A new game leaves nothing to undo, and a paused one takes no keys."""
    game = step.game
    code = challenge_code(game.mode.board, game.draft, serial_from(step.facts["random"]))
    saving.save(step, _blank(step).replace(details=CoveredSecret(code=code), paused=True))


def conceal(step: Step) -> None:
    """Someone else may be looking now: a whole secret is covered, and a part of one is wiped."""
    game = step.game
    if game.mode.board.is_code(game.draft):
        _cover(step)
    elif game.started:
        saving.save(step, _blank(step))


def renew(step: Step) -> None:
    covered = step.game.details
    if isinstance(covered, CoveredSecret) and covered.is_sent:
        opening.open_slot(step, Slot(KIND.name, step.game.mode.key))
    else:
        saving.save(step, _blank(step))


def _blank(step: Step) -> Game:
    return KIND.new_game(Slot(KIND.name, step.game.mode.key), step.facts["random"])


def send(step: Step, _: str) -> None:
    t, covered = step.state.t, step.game.details
    if not isinstance(covered, CoveredSecret):
        return
    code, unsent = covered.code, step.game

    def on_sent(step: Step) -> None:
        sent, text = KIND.sent_game(code, step.facts["random"]), step.active.shared
        step.write(keys.SAVES + sent.slot.text, saves.dump_save(sent, False))
        step.write(keys.SAVES + unsent.slot.text, None)  # The next visit begins a new code.
        if step.game.id == unsent.id:
            opening.show(step, sent)
            step.active = step.active.replace(shared=text)

    if not covered.is_sent:
        # The link still plays in this browser, but not as an unaided game.
        known = CHALLENGE.new_game(CHALLENGE.slot_named(code), step.facts["random"]).with_help()
        step.write(keys.SAVES + known.slot.text, saves.dump_save(known, False))
    lines = [
        "Codebreaker · " + phrases.mode_name(t, step.game.mode),
        t("I have set a secret for you to break. Challenge code: {code}", code=code),
        step.state.address + link_to(code, step.game.mode.board),
    ]
    sharing.offer(step, "\n".join(lines), None if covered.is_sent else on_sent)


def hand_over(step: Step, _: str) -> None:
    t, covered, random = step.state.t, step.game.details, step.facts["random"]
    if isinstance(covered, CoveredSecret):
        mode, secret = decode_challenge(covered.code)[:2]
        if not covered.is_sent:
            step.write(keys.SAVES + step.game.slot.text, None)
        opening.show(step, GUEST.new_game(GUEST.slot_of(mode, secret, serial_from(random)), random))
        saving.save(step, step.game)
        step.announce(GUEST.greeting(t, step.game) + ". " + phrases.goal(t, mode))
        step.focus("board")
