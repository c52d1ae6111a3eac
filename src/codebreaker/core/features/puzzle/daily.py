"""The puzzle of the day: its number, its level, and its one result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import reading
from codebreaker.core.coach.clues.reasoner import count_given
from codebreaker.core.features.puzzle.kind import KIND, day_of, details_of, given_rows
from codebreaker.core.game import dailies
from codebreaker.core.game.puzzle_links import link_of
from codebreaker.core.rules.dates import day_after, day_number
from codebreaker.core.store import keys
from codebreaker.core.store.fields import UnreadableError
from codebreaker.core.store.puzzle_days import (
    KEY,
    DayResult,
    dump_days,
    line_of,
    months,
    parse_days,
    seconds_into,
)

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts
    from codebreaker.core.store.puzzle_days import Days

_LEVELS = (2, 2, 3, 3, 4, 4, 5)  # from Monday
_FIRST_DAY = "2026-01-01"
_LAST_CALL = "T04:00"


def level_on(day: str) -> int:
    return _LEVELS[(day_number(day) + 3) % 7]  # 1970 began on a Thursday.


def number_of(day: str) -> int:
    """0 or less before the first."""
    return day_number(day) - day_number(_FIRST_DAY) + 1


def is_on_time(game: Game, moment: str) -> bool:
    """Whether a day's puzzle that ends at that moment counts for the streak."""
    day = day_of(game.slot)
    runs_on = details_of(game).is_begun_on_its_day and moment < day_after(day) + _LAST_CALL
    return runs_on or moment[:10] == day


def read_streak(step: Step, days: Days, then: Then[int]) -> None:
    """It stands while yesterday's begun puzzle can still keep it."""
    today, on_time = step.state.today, months(days, True)
    yesterday = day_after(today, -1)
    name = KIND.slot_named(yesterday).text

    def on_read(step: Step, found: Texts) -> None:
        saved = reading.read_save(step, name, found[keys.SAVES + name])
        is_open = saved and is_on_time(saved[0], step.state.moment)
        then(step, dailies.streaks(on_time, today, yesterday if is_open else "")[0])

    step.request("puzzle streak", {"type": "read", "keys": [keys.SAVES + name]}, on_read)


def read_results(step: Step, then: Then[Days]) -> None:
    def on_read(step: Step, found: Texts) -> None:
        then(step, reading.read(step, KEY, found[KEY], parse_days) or {})

    step.request("puzzle days", {"type": "read", "keys": [KEY]}, on_read)


def set_aside(step: Step, days: Days, damaged: str) -> Days:
    """The stored value goes aside as it is, and the other dates' results take its place."""

    def refuse(text: str) -> None:
        raise UnreadableError("rows")

    sound = {day: line for day, line in days.items() if day != damaged}
    reading.read(step, KEY, "", refuse)
    if sound:
        step.write(KEY, dump_days(sound))
    return sound


def record(step: Step, game: Game, then: Then[Days]) -> None:
    """Unless the date has a result already, which stands."""
    day = day_of(game.slot)

    def add(step: Step, days: Days) -> None:
        if day not in days:
            result = DayResult(
                is_solved=game.won,
                is_on_time=is_on_time(game, game.finished),
                ended=seconds_into(day, game.finished),
                seconds=game.seconds,
                slips=help_taken(game) + len(details_of(game).wrong_answers),
                rows=link_of(game.mode.board, given_rows(game)),
            )
            days[day] = line_of(day, result)
            step.write(KEY, dump_days(days))
        then(step, days)

    read_results(step, add)


def help_taken(game: Game) -> int:
    """Clues and corrected notes. A save of an earlier release knows of the latter only as help."""
    return max(count_given(game.clues), int(game.assisted))
