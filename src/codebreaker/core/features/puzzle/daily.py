"""The puzzle of the day: its number, its level, and its one result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import reading
from codebreaker.core.coach.clues.clue import count_given
from codebreaker.core.features.puzzle.kind import day_of, details_of
from codebreaker.core.game import dailies
from codebreaker.core.game.puzzle_links import link_of
from codebreaker.core.rules.dates import day_number
from codebreaker.core.store.puzzle_days import KEY, DayResult, dump_days, months, parse_days

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts

_LEVELS = (2, 2, 3, 3, 4, 4, 5)  # from Monday
_FIRST_DAY = "2026-01-01"


def level_on(day: str) -> int:
    return _LEVELS[(day_number(day) + 3) % 7]  # 1970 began on a Thursday.


def number_of(day: str) -> int:
    """0 or less before the first."""
    return day_number(day) - day_number(_FIRST_DAY) + 1


def streak(results: dict[str, DayResult], today: str) -> int:
    return dailies.streaks(months(results, True), today)[0]


def read_results(step: Step, then: Then[dict[str, DayResult]]) -> None:
    def on_read(step: Step, found: Texts) -> None:
        then(step, reading.read(step, KEY, found[KEY], parse_days) or {})

    step.request("puzzle days", {"type": "read", "keys": [KEY]}, on_read)


def record(step: Step, game: Game, then: Then[dict[str, DayResult]]) -> None:
    """Unless the date has a result already, which stands."""

    def add(step: Step, results: dict[str, DayResult]) -> None:
        if day_of(game.slot) not in results:
            results[day_of(game.slot)] = DayResult(
                finished=game.finished,
                is_solved=game.won,
                seconds=game.seconds,
                slips=count_given(game.clues) + len(details_of(game).wrong_answers),
                rows=link_of(game.mode.board, game.rows[: len(game.rows) - game.won]),
            )
            step.write(KEY, dump_days(results))
        then(step, results)

    read_results(step, add)
