"""The calendar of dailies: its month, and the days that have a saved game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, saved_games, screens
from codebreaker.core.app.persistence import reading
from codebreaker.core.compat import Value
from codebreaker.core.game.slots import Slot
from codebreaker.core.store import keys, puzzle_days
from codebreaker.core.store.saves import UNRECORDED

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.dailies import Months
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts


class Calendar(Value):
    month: str
    saved: tuple[Game, ...] = ()  # dailies
    shows_puzzles: bool = False
    puzzles: tuple[Months, Months] = ({}, {})  # the results on the day, and later


def enter(step: Step, calendar: Calendar | None) -> None:
    screens.set_state(
        step,
        calendar
        or Calendar(month=step.state.today[:7], shows_puzzles=step.game.slot.kind == "puzzle"),
    )
    saved_games.scan(step, UNRECORDED, _on_scanned)


def _on_scanned(step: Step, unfinished: list[Game]) -> None:
    """With today's game, whose save outlives an erased history."""
    today = Slot("daily", step.state.today).text

    def on_read(step: Step, calendar: Calendar, texts: Texts) -> None:
        key = puzzle_days.KEY
        days = reading.read(step, key, texts[key], puzzle_days.parse_days) or {}
        puzzles = puzzle_days.months(days, True), puzzle_days.months(days, False)
        saved = reading.read_save(step, today, texts[keys.SAVES + today])
        games = [game for game in unfinished if game.day and game.slot.text != today]
        games += [saved[0]] if saved else []
        screens.set_state(step, calendar.replace(saved=tuple(games), puzzles=puzzles))

    step.request(
        "calendar",
        {"type": "read", "keys": [keys.SAVES + today, puzzle_days.KEY]},
        screens.while_on(Calendar, on_read),
    )


def turn_page(step: Step, calendar: Calendar, month: str) -> None:
    screens.set_state(step, calendar.replace(month=month))


def show(step: Step, calendar: Calendar, kind: str) -> None:
    screens.set_state(step, calendar.replace(shows_puzzles=kind == "puzzles"))


def open_day(step: Step, calendar: Calendar, day: str) -> None:
    """A day to come is closed, unless it has a game from when the clock was ahead."""
    has_game = step.state.summary.has_result(day) or any(one.day == day for one in calendar.saved)
    if calendar.shows_puzzles:
        opening.play(step, Slot("puzzle", day))
    elif day <= step.state.today or has_game:
        opening.play(step, Slot("daily", day))
