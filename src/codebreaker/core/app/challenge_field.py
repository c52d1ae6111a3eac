"""Opening what was typed or pasted into the field for a friend's code, link or message."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import addresses, opening, screens
from codebreaker.core.app.state import Screen
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.slots import LONGEST_TEXT, NoSuchGameError
from codebreaker.core.words.problems import no_such_game

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.slots import Slot


def open_challenge(step: Step, text: str) -> None:
    state, t = step.state, step.state.t
    if not text.strip():
        step.notify(t("Paste a code or a link first."))
        step.focus("challenge-code")
        return
    try:
        screen, slot, argument = _named_in(step, text)
    except NoSuchGameError as error:
        state.screen = state.screen.replace(typed=text[:LONGEST_TEXT])
        mistyped = t("That is not a challenge code. Check its letters and try again.")
        step.notify(mistyped if error.args[0] == "challenge" else no_such_game(t, error.args[0]))
        step.focus("challenge-code")
        return
    state.screen = state.screen.replace(typed="")
    if slot:
        opening.play(step, slot, argument)
    else:
        screens.go(step, screen)


def _named_in(step: Step, text: str) -> tuple[Screen, Slot | None, str]:
    """A challenge, wherever its code stands; or else the first link that names something."""
    try:
        return Screen(), CHALLENGE.slot_named(text), text
    except NoSuchGameError as error:
        cause = error.args[0]
    links = [part.split()[0] for part in text.split("#")[1:] if part[:1].strip()]
    for link in links if cause == "challenge" else []:
        try:
            return addresses.resolve(step, link)
        except NoSuchGameError as error:
            cause = error.args[0]
    raise NoSuchGameError(cause)
