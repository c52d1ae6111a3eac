"""Days (`2026-12-25`), months (`2026-12`) and moments (`2026-12-25T10:15:00+03:00`), as text."""

from __future__ import annotations

import re
from datetime import date

# MicroPython's `re` has no {n}, and its `fromisoformat` accepts other texts than CPython's.
_TWO = "[0-9][0-9]"
_DAY = re.compile(f"{_TWO}{_TWO}-{_TWO}-{_TWO}")
_TIME = re.compile(rf"[T ]({_TWO}):({_TWO})(:{_TWO})?(\.[0-9]+)?(Z|[-+]{_TWO}:?{_TWO})?")
_EPOCH = 719163  # 1970-01-01, as an ordinal


def parse_day(text: object) -> date | None:
    """The date that a text names, or None."""
    if not (isinstance(text, str) and len(text) == 10 and _DAY.match(text) and text >= "1900"):
        return None
    try:
        return date(int(text[:4]), int(text[5:7]), int(text[8:]))
    except ValueError:
        return None


def parse_moment(text: object) -> int | None:
    """Milliseconds since 1970 for an ISO 8601 time, or None. No offset means UTC."""
    if not isinstance(text, str) or len(text) > 40:
        return None
    day, time = parse_day(text[:10]), _TIME.match(text[10:])
    if not day or not time or time.group(0) != text[10:]:
        return None
    hour, minute = int(time.group(1)), int(time.group(2))
    second = int((time.group(3) or ":0")[1:])
    if hour > 23 or minute > 59 or second > 60:
        return None
    zone = time.group(5) or "Z"
    if zone != "Z":
        minute -= int(zone[:3]) * 60 + int(zone[0] + zone[-2:])
    seconds = (day.toordinal() - _EPOCH) * 86400 + hour * 3600 + minute * 60 + second
    return seconds * 1000 + int(((time.group(4) or ".") + "000")[1:4])


def month_after(month: str, steps: int = 1) -> str:
    year, index = divmod(int(month[:4]) * 12 + int(month[5:]) - 1 + steps, 12)
    return f"{year:04}-{index + 1:02}"


def days_in(month: str) -> int:
    year, number = int(month[:4]), int(month[5:])
    if number == 2:
        return date(year, 3, 1).toordinal() - date(year, 2, 1).toordinal()
    return 30 if number in (4, 6, 9, 11) else 31


def first_weekday(month: str) -> int:
    """The weekday of a month's first day. Monday is 0."""
    return date(int(month[:4]), int(month[5:]), 1).weekday()
