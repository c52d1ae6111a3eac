"""The puzzle of the day: its number, its level, and its one result."""

from codebreaker.core.app import storage
from codebreaker.core.app.step import Step, Then
from codebreaker.core.coach.clues.reasoner import count_given
from codebreaker.core.features.puzzle.slots import day_of, details_of, given_rows
from codebreaker.core.features.shared import puzzle_days
from codebreaker.core.features.shared.puzzle_days import (
    DayResult,
    Days,
    dump_days,
    line_of,
    months,
    parse_days,
    seconds_into,
)
from codebreaker.core.features.shared.puzzle_links import link_of
from codebreaker.core.game.days import LAST_CALL, streaks
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.dates import day_after, day_number, weekday

_LEVELS = (2, 2, 3, 3, 4, 4, 5)  # from Monday
_FIRST_DAY = "2026-01-01"


def level_on(day: str) -> int:
    return _LEVELS[weekday(day)]


def number_of(day: str) -> int:
    """0 or less before the first."""
    return day_number(day) - day_number(_FIRST_DAY) + 1


def is_on_time(game: Game, moment: str) -> bool:
    """Whether a day's puzzle that ends at that moment counts for the streak."""
    day = day_of(game.slot)
    runs_on = details_of(game).is_begun_on_its_day and moment < day_after(day) + LAST_CALL
    return runs_on or moment[:10] == day


def read_streak(step: Step, days: Days, then: Then[int]) -> None:
    """It stands while yesterday's begun puzzle can still keep it."""
    today, on_time = step.state.today, months(days, True)
    yesterday = day_after(today, -1)

    def on_read(step: Step, saved: Game | None) -> None:
        is_open = saved and is_on_time(saved, step.state.moment)
        then(step, streaks(on_time, today, yesterday if is_open else "")[0])

    storage.fetch_save(step, "puzzle streak", Slot("puzzle", yesterday), on_read)


def read_results(step: Step, then: Then[Days]) -> None:
    storage.fetch(
        step, "puzzle days", puzzle_days.KEY, parse_days, lambda step, days: then(step, days or {})
    )


def set_aside(step: Step, days: Days, damaged: str) -> Days:
    """The stored value goes aside as it is, and the other dates' results take its place."""
    sound = {day: line for day, line in days.items() if day != damaged}
    storage.set_aside(step, puzzle_days.KEY)
    if sound:
        step.write(puzzle_days.KEY, dump_days(sound))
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
            step.write(puzzle_days.KEY, dump_days(days))
        then(step, days)

    read_results(step, add)


def help_taken(game: Game) -> int:
    """Clues and corrected notes. A save of an earlier release knows of the latter only as help."""
    return max(count_given(game.help.clues), int(game.assisted))
