"""Results of dailies by date, one character a day, so that decades of them stay small."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.rules.dates import days_in, month_after

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game

    Months = dict[str, str]  # such as {"2026-12": "~~54x6~~…"}

# A win is its number of guesses in base 36. Better results sort first, so `min` merges two.
_WINS = "0123456789abcdefghijklmnopqrstuvw"
LOST = "x"
UNPLAYED = "~"
_BLANK = UNPLAYED * 31


def result_on(months: Months, day: str) -> str:
    return months.get(day[:7], _BLANK)[int(day[8:]) - 1]


def guesses_of(result: str) -> int:
    return _WINS.index(result)


def mark_of(game: Game) -> str:
    return _WINS[len(game.guesses)] if game.won else LOST


def mark(months: Months, game: Game) -> None:
    """Enter a finished daily, in place."""
    enter(months, game.day, mark_of(game))


def enter(months: Months, day: str, result: str) -> None:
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
