"""The calendar of dailies, the games that wait to be finished, and the way in for a challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.persistence import reading
from codebreaker.core.compat import Value
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import LONGEST_TEXT
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.store import keys
from codebreaker.core.store.saves import UNRECORDED
from codebreaker.core.words.problems import no_such_game

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Scanned, Texts

_SAVES_LISTED = 200


class Calendar(Value):
    month: str
    saved: tuple[Game, ...] = ()  # dailies and challenges
    text: str = ""  # as typed into the challenge's field


def enter(step: Step, calendar: Calendar | None) -> None:
    screens.set_state(step, calendar or Calendar(month=step.state.today[:7]))
    substrings, most = [UNRECORDED], _SAVES_LISTED
    step.request(
        "calendar",
        {"type": "scan", "prefix": keys.SAVES, "containing": substrings, "skip": 0, "take": most},
        _on_scanned,
    )


def _on_scanned(step: Step, scanned: Scanned) -> None:
    """With today's game, whose save outlives an erased history."""
    today = keys.SAVES + Slot("daily", step.state.today).text

    def on_read(step: Step, calendar: Calendar, texts: Texts) -> None:
        texts.update(scanned["items"])
        names = sorted(texts, reverse=True)
        found = [reading.read_save(step, key[len(keys.SAVES) :], texts[key]) for key in names]
        games = [saved[0] for saved in found if saved and kind_of(saved[0]).has_one_result]
        screens.set_state(step, calendar.replace(saved=tuple(games)))

    step.request("calendar", {"type": "read", "keys": [today]}, screens.while_on(Calendar, on_read))


def turn_page(step: Step, calendar: Calendar, month: str) -> None:
    screens.set_state(step, calendar.replace(month=month))


def open_day(step: Step, calendar: Calendar, day: str) -> None:
    """A day to come is closed, unless it has a game from when the clock was ahead."""
    has_game = step.state.summary.has_result(day) or any(one.day == day for one in calendar.saved)
    if day <= step.state.today or has_game:
        opening.play(step, Slot("daily", day))


def open_challenge(step: Step, calendar: Calendar, text: str) -> None:
    t = step.state.t
    try:
        slot = CHALLENGE.slot_named(text)
    except NoSuchGameError as error:
        screens.set_state(step, calendar.replace(text=text[:LONGEST_TEXT]))
        mistyped = t("That is not a challenge code. Check its letters and try again.")
        step.notify(mistyped if error.args[0] == "challenge" else no_such_game(t, error.args[0]))
        step.focus("challenge-code")
    else:
        screens.set_state(step, calendar.replace(text=""))
        opening.play(step, slot, text)
