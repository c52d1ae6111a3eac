"""The results of the puzzles of the day, which the calendar shows too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game import dailies
from codebreaker.core.game.game import MAX_SECONDS
from codebreaker.core.rules.dates import is_day, parse_moment
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, is_whole, list_of, require

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.game.dailies import Months

KEY = keys.PREFIX + "puzzle-days"
PUZZLE_DAYS = Format()


class DayResult(Value):
    finished: str
    is_solved: bool
    seconds: int
    slips: int  # clues and wrong answers
    rows: str  # as in a link, since a later release may make another puzzle for that date


def months(results: dict[str, DayResult], on_time: bool) -> Months:
    """As the daily code's results are kept, with a solved puzzle as a win in one."""
    found: Months = {}
    for day, result in results.items():
        if on_time == (result.finished[:10] == day):
            dailies.enter(found, day, "1" if result.is_solved else dailies.LOST)
    return found


def dump_days(results: dict[str, DayResult]) -> str:
    days = [(day, results[day]) for day in sorted(results)]
    return PUZZLE_DAYS.dump(
        {"days": [(day, r.finished, r.is_solved, r.seconds, r.slips, r.rows) for day, r in days]}
    )


def parse_days(text: str) -> dict[str, DayResult]:
    fields = PUZZLE_DAYS.load(text)
    require("days" in fields, "days")
    return {
        day: DayResult(
            finished=finished, is_solved=is_solved, seconds=seconds, slips=slips, rows=rows
        )
        for day, finished, is_solved, seconds, slips, rows in list_of(fields, "days", _is_result)
    }


def merge_days(theirs: str, ours: str | None) -> str | None:
    """A date's first result stands. None if a backup's text adds nothing to ours."""
    before = parse_days(ours) if ours else {}
    merged = dict(before)
    for day, result in parse_days(theirs).items():
        if day not in merged or _order(result) < _order(merged[day]):
            merged[day] = result
    return None if dump_days(merged) == dump_days(before) else dump_days(merged)


def _order(result: DayResult) -> tuple[int, int]:
    return parse_moment(result.finished) or 0, result.seconds


def _is_result(item: Any) -> bool:
    if not (isinstance(item, list) and len(item) == 6):
        return False
    day, finished, is_solved, seconds, slips, rows = item
    are_counts = is_whole(seconds, MAX_SECONDS) and is_whole(slips, 10**6)
    is_dated = is_day(day) and parse_moment(finished) is not None
    return is_dated and are_counts and isinstance(is_solved, bool) and isinstance(rows, str)
