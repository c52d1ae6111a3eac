"""Opening what was typed or pasted into the field for a friend's code, link or message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import LONGEST_TEXT
from codebreaker.core.game.slots import NoSuchGameError
from codebreaker.core.words.problems import no_such_game

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def open_challenge(step: Step, text: str) -> None:
    state, t = step.state, step.state.t
    try:
        slot = CHALLENGE.slot_named(text)
    except NoSuchGameError as error:
        state.screen = state.screen.replace(typed=text[:LONGEST_TEXT])
        mistyped = t("That is not a challenge code. Check its letters and try again.")
        step.notify(mistyped if error.args[0] == "challenge" else no_such_game(t, error.args[0]))
        step.focus("challenge-code")
    else:
        state.screen = state.screen.replace(typed="")
        opening.play(step, slot, text)
