"""Games of the day: when one is in time, and results by date, at one character a day."""

from typing import TypeAlias

from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.dates import day_after, days_in, month_after

Months: TypeAlias = dict[str, str]  # such as {"2026-12": "~~54x6~~…"}
# A win is its number of guesses in base 36. Better results sort first, so `min` merges two.
_WINS = "0123456789abcdefghijklmnopqrstuvw"
LOST = "x"
UNPLAYED = "~"
_BLANK = UNPLAYED * 31
LAST_CALL = "T04:00"  # a day's game may run on until then, the next morning
CURRENT_DAILY = Slot("daily")  # the Daily button's, which leads to one date or another


def result_on(months: Months, day: str) -> str:
    return months.get(day[:7], _BLANK)[int(day[8:]) - 1]


def guesses_of(result: str) -> int:
    return _WINS.index(result)


def mark_for(guesses: int) -> str:
    return _WINS[guesses]


def mark_of(game: Game) -> str:
    return mark_for(len(game.guesses)) if game.won else LOST


def mark(months: Months, game: Game) -> None:
    """Enter a finished daily, in place."""
    set_result(months, game.day, mark_of(game))


def set_result(months: Months, day: str, result: str) -> None:
    month, index = months.get(day[:7], _BLANK), int(day[8:]) - 1
    months[day[:7]] = month[:index] + min(result, month[index]) + month[index + 1 :]


def streaks(months: Months, today: str, open_day: str = "") -> tuple[int, int]:
    """The current and the best run of days won.

    Today ends a run only once it is lost, and so does `open_day`: yesterday, if it can be won yet.
    """
    days, expected, today_at = "", "", 0
    for month in sorted(set(months) | {today[:7], (open_day or today)[:7]}):
        if month != expected:
            days += UNPLAYED
        if month == today[:7]:
            today_at = len(days) + int(today[8:]) - 1
        days += months.get(month, _BLANK)[: days_in(month)]
        expected = month_after(month)
    so_far = days[:today_at]
    if open_day and so_far[-1] == UNPLAYED:
        so_far = so_far[:-1]
    so_far += days[today_at].strip(UNPLAYED)
    return _runs(so_far)[-1], max(_runs(days) + _runs(so_far))


def _runs(days: str) -> list[int]:
    return [len(run) for run in days.replace(LOST, UNPLAYED).split(UNPLAYED)]


def is_late(game: Game, moment: str) -> bool:
    """Whether a daily's move at that moment is out of time for the streak."""
    if not (game.started or game.guesses):
        return game.day != moment[:10]
    return game.late or moment >= day_after(game.day) + LAST_CALL


def is_in_time(game: Game, moment: str) -> bool:
    """Whether it is today's daily, or yesterday's while that still counts."""
    return bool(game.day) and (game.day == moment[:10] or not is_late(game, moment))


def can_keep_streak(game: Game, moment: str) -> bool:
    """Whether it is a daily under way, and a win now would be a win on the day."""
    return bool(game.day) and game.started and not (game.finished or is_late(game, moment))


def has_run_out(game: Game, moment: str) -> bool:
    """Whether a daily that was begun on its day has lain unfinished until it no longer counts."""
    is_left = bool(game.day) and game.started and not (game.finished or game.late)
    return is_left and is_late(game, moment)
