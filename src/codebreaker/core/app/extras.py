"""Past dailies, challenges and sharing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import keeping, slots
from codebreaker.core.rules.challenge import parse_challenge
from codebreaker.core.rules.modes import DAILY
from codebreaker.core.store import keys, saves
from codebreaker.core.wording.sharing import share_text

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

_SAVES_LISTED = 50
_LONGEST_CHALLENGE_TEXT = 2000  # room for a whole shared message


def on_opened(step: Step) -> None:
    step.state.month, step.state.challenge_text = step.state.today[:7], ""
    step.ask("scan", prefix=keys.SAVES, skip=0, take=_SAVES_LISTED, reply="saves-listed")


def on_saves_listed(step: Step) -> None:
    games = []
    for key, text in sorted(step.event["items"]):
        saved = keeping.read_save(step, key[len(keys.SAVES) :], text)
        if saved and saved[0].kind and saved[0].started and not saved[0].finished:
            games.append(saved[0])
    step.state.side_games = tuple(games)


def choose_month(step: Step, month: str) -> None:
    step.state.month = month


def open_past_daily(step: Step, day: str) -> None:
    if day < step.state.today:
        slots.open_slot(step, saves.past_slot(day))


def open_challenge(step: Step, text: str) -> None:
    t = step.state.t
    challenge = parse_challenge(text) if len(text) <= _LONGEST_CHALLENGE_TEXT else None
    if challenge:
        slots.open_slot(step, saves.challenge_slot(*challenge))
    else:
        step.state.challenge_text = text[:_LONGEST_CHALLENGE_TEXT]
        step.notify(t("That is not a challenge code. Check its eight letters and try again."))
        step.focus("challenge-code")


def share(step: Step, _: str = "") -> None:
    state = step.state
    if state.game.finished:
        state.shared = share_text(state.t, state.game, state.address)
        step.ask("share", text=state.shared, reply="shared")


def on_shared(step: Step) -> None:
    t, outcome = step.state.t, step.event["outcome"]
    if outcome == "copied":
        step.notify(t("Copied to the clipboard."))
    elif outcome == "shown":
        step.notify(t("Select the text to share it yourself."))


def open_today(step: Step, _: str = "") -> None:
    slots.open_slot(step, DAILY.name)
