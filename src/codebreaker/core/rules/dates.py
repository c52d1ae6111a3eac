"""Days (`2026-12-25`), months (`2026-12`) and moments (`2026-12-25T10:15:00+03:00`), as text.

MicroPython's `datetime` is slow to import and to use, and reads other texts than CPython's.
"""

import re

_TWO = "[0-9][0-9]"  # MicroPython's `re` has no {n}.
_DAY = re.compile(f"{_TWO}{_TWO}-(0[1-9]|1[0-2])-{_TWO}")
_TIME = re.compile(
    rf"[T ]({_TWO}):({_TWO})(:{_TWO})?([.,][0-9]+)?(Z|[-+][01][0-9](:?[0-5][0-9])?)?"
)


def is_day(text: object) -> bool:
    if not (isinstance(text, str) and len(text) == 10 and _DAY.match(text) and text >= "1900"):
        return False
    return 1 <= int(text[8:]) <= days_in(text[:7])


def parse_moment(text: object) -> int | None:
    """Milliseconds since 1970 for an ISO 8601 time, or None. No offset means UTC."""
    if not isinstance(text, str) or len(text) > 40:
        return None
    time = _TIME.match(text[10:])
    if not is_day(text[:10]) or not time or time.group(0) != text[10:]:
        return None
    hour, minute = int(time.group(1)), int(time.group(2))
    second = int((time.group(3) or ":0")[1:])
    if hour > 23 or minute > 59 or second > 60:
        return None
    zone = time.group(5) or "Z"
    if zone != "Z":
        minute -= int(zone[:3]) * 60 + int(zone[0] + (zone[3:].lstrip(":") or "0"))
    days = _days_before(int(text[:4]), int(text[5:7])) + int(text[8:10]) - 1
    seconds = days * 86400 + hour * 3600 + minute * 60 + second
    return seconds * 1000 + int(((time.group(4) or ".") + "000")[1:4])


def day_after(day: str, step: int = 1) -> str:
    """The next day, or with a step of -1 the one before."""
    month, number = day[:7], int(day[8:]) + step
    if not 1 <= number <= days_in(month):
        month = month_after(month, step)
        number = 1 if step > 0 else days_in(month)
    return f"{month}-{number:02}"


def month_after(month: str, steps: int = 1) -> str:
    year, index = divmod(int(month[:4]) * 12 + int(month[5:]) - 1 + steps, 12)
    return f"{year:04}-{index + 1:02}"


def days_in(month: str) -> int:
    year, number = int(month[:4]), int(month[5:])
    return _days_before(year, number + 1) - _days_before(year, number)


def _days_before(year: int, month: int) -> int:
    """Days from 1970 to a month. Years start in March here, so that leap days come last."""
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 - 719_468


def day_number(day: str) -> int:
    """Days since 1970 began."""
    return _days_before(int(day[:4]), int(day[5:7])) + int(day[8:]) - 1


def weekday(day: str) -> int:
    """Monday is 0, and 1970 began on a Thursday."""
    return (day_number(day) + 3) % 7


def week_of(day: str) -> list[str]:
    """From Monday to Sunday."""
    week = [day]
    while weekday(week[0]):
        week.insert(0, day_after(week[0], -1))
    while len(week) < 7:
        week.append(day_after(week[-1]))
    return week
