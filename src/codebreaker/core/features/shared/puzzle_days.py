"""The results of the puzzles of the day, which the calendar shows too.

Each is one short line, so that many years fit in a stored value, and is unpacked only when needed:

    2026-12-24 W 25274 74 1 3x10 8f87kx2jm9409mp

That is the date, a mark, when it ended, its seconds and slips, and its board and rows.
"""

import re
from typing import Any, TypeAlias

from codebreaker.core.compat import Value
from codebreaker.core.features.shared.puzzle_links import link_of, parse_link
from codebreaker.core.game.days import LOST, Months, set_result
from codebreaker.core.game.game import MAX_SECONDS
from codebreaker.core.game.slots import NoSuchGameError
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.dates import day_number, is_day, parse_moment
from codebreaker.core.rules.modes import mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Fields, Format, is_whole, list_of, require
from codebreaker.core.translator import Translator, duration

Days: TypeAlias = dict[str, str]  # each date's line

KEY = keys.PREFIX + "puzzle-days"
_SOLVED, _GIVEN_UP = "w", "l"  # in capitals if that was on the day
_BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_LINE = 200
_LINE = re.compile("[0-9-]+ [WwLl] -?[0-9]+ [0-9]+ [0-9]+ [0-9a-z-]* [0-9a-z]*$")


class DayResult(Value):
    is_solved: bool
    is_on_time: bool
    ended: int  # in seconds from the start of its date in UTC
    seconds: int
    slips: int  # clues, corrected notes and wrong answers
    rows: str  # as in a link, since a later release may make another puzzle for that date


def seconds_into(day: str, moment: str) -> int:
    return (parse_moment(moment) or 0) // 1000 - 86400 * day_number(day)


def line_of(day: str, result: DayResult) -> str:
    mark = _SOLVED if result.is_solved else _GIVEN_UP
    mark = mark.upper() if result.is_on_time else mark
    return f"{day} {mark} {result.ended} {result.seconds} {result.slips} {_packed(result.rows)}"


def result_in(line: str) -> DayResult:
    """If its rows are damaged, they are no link to a puzzle."""
    _, mark, ended, seconds, slips, board, rows = line.split(" ")
    return DayResult(
        is_solved=mark.lower() == _SOLVED,
        is_on_time=mark.isupper(),
        ended=int(ended),
        seconds=min(int(seconds), MAX_SECONDS),
        slips=int(slips),
        rows=_unpacked(board, rows),
    )


def months(days: Days, on_time: bool) -> Months:
    """As the daily code's results are kept, with a solved puzzle as a win in one."""
    marks = {"W": "1", "L": LOST} if on_time else {"w": "1", "l": LOST}
    found: Months = {}
    for day, line in days.items():
        if line[11] in marks:
            set_result(found, day, marks[line[11]])
    return found


def count_solved(days: Days) -> int:
    return len([line for line in days.values() if line[11].lower() == _SOLVED])


def outcome_of(t: Translator, result: DayResult) -> str:
    if not result.is_solved:
        return t("Not solved")
    return t("Solved in {time}", time=duration(result.seconds))


def dump_days(days: Days) -> str:
    return PUZZLE_DAYS.dump({"days": sorted(days.values())})


def parse_days(text: str) -> Days:
    fields = PUZZLE_DAYS.load(text)
    require("days" in fields, "days")
    return {line[:10]: line for line in list_of(fields, "days", _is_line)}


def merge_days(theirs: str, ours: str | None) -> str | None:
    """A date's first result stands. None if a backup's text adds nothing to ours."""
    before = parse_days(ours) if ours else {}
    merged = dict(before)
    for day, line in parse_days(theirs).items():
        kept = merged.get(day, line)
        merged[day] = line if line == kept else min(line, kept, key=_order)
    return None if merged == before else dump_days(merged)


def _order(line: str) -> tuple[int, str]:
    return int(line.split(" ")[2]), line


def _is_line(line: Any) -> bool:
    is_short = isinstance(line, str) and len(line) <= _LONGEST_LINE
    return bool(is_short and _LINE.match(line) and line[10] == " " and is_day(line[:10]))


def _packed(link: str) -> str:
    """The board, and each row as a number in base 36. Both are empty if it is no link."""
    try:
        mode, rows = parse_link(link)
    except NoSuchGameError:
        return " "
    board, digits = mode.board, []
    base, places = board.cells + 1, range(_width(board) - 1, -1, -1)
    for guess, (solid, hollow) in rows:
        number = (board.index_of(guess) * base + solid) * base + hollow
        digits += [_BASE_36[number // 36**place % 36] for place in places]
    return board.name + " " + "".join(digits)


def _unpacked(name: str, packed: str) -> str:
    mode = mode_for(name)
    if mode is None:
        return ""
    board, base, width, rows = mode.board, mode.board.cells + 1, _width(mode.board), []
    for start in range(0, len(packed), width):
        index, pegs = divmod(int(packed[start : start + width], 36), base * base)
        if index >= board.size:
            return ""
        rows.append((board.code_at(index), divmod(pegs, base)))
    return link_of(board, rows)


def _width(board: Board) -> int:
    """The digits that a row takes."""
    return next(n for n in range(1, 9) if 36**n >= board.size * (board.cells + 1) ** 2)


def _from_lists(fields: Fields) -> Fields:
    """Version 1 had a list for each result, which was on time if it ended on its date."""
    require("days" in fields, "days")
    lines = []
    for day, finished, is_solved, seconds, slips, rows in list_of(fields, "days", _is_list):
        result = DayResult(
            is_solved=is_solved,
            is_on_time=finished[:10] == day,
            ended=seconds_into(day, finished),
            seconds=seconds,
            slips=slips,
            rows=rows,
        )
        lines.append(line_of(day, result))
    return {"days": lines}


def _is_list(item: Any) -> bool:
    if not (isinstance(item, list) and len(item) == 6):
        return False
    day, finished, is_solved, seconds, slips, rows = item
    are_counts = is_whole(seconds, MAX_SECONDS) and is_whole(slips, 10**6)
    is_dated = is_day(day) and parse_moment(finished) is not None
    return is_dated and are_counts and isinstance(is_solved, bool) and isinstance(rows, str)


PUZZLE_DAYS = Format(_from_lists)
