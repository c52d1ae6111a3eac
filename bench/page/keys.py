"""From a key to the DOM, and memory after many."""

import random
from statistics import median, quantiles

from bench.page.site import Site, report_tasks, settle, tasks_of
from bench.report import Report

TYPING_PAUSE = 120  # ms: a quick typist, who leaves the page idle time to prepare Enter's answer
SCREENS = ("history", "learn", "guide", "friends", "settings", "boards", "more")


def _random_keys(count: int, cells: int = 5) -> list[str]:
    """Rows with a slip now and then."""
    choose, keys = random.Random(1), []
    while len(keys) < count:
        digits = choose.choices("12345678", k=cells + 1)
        keys += [*digits[1:], "Backspace", digits[0], "Enter"]
    return keys[:count]


def _timed(
    site: Site, board: str, cpu: int, count: int, pause: int = 0
) -> tuple[list[list], list[float]]:
    """Each key with its time and whether it ended a game; and the long tasks."""
    with site.visit("#board=" + board, cpu) as page:
        settle(page)
        page.evaluate("probe.timeKeys()")
        for key in _random_keys(count, int(board[0])):
            page.keyboard.press(key, delay=pause)
            if key == "Enter" and page.get_by_test_id("score").count():
                page.get_by_test_id("new-game").click()
        timed = page.evaluate("probe.keys")
        for screen in SCREENS:
            page.get_by_test_id(f"open-{screen}").click()
        return timed, tasks_of(page)


def _slow(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def run(report: Report, site: Site) -> None:
    timed, tasks = _timed(site, "5x8", 1, 480)
    slow = _slow([time for _, time, _ in timed])
    report.at_most("key to DOM in Hard, back to back, 95th centile", slow, 16, "ms")
    report_tasks(report, "playing, and opening each screen", tasks)

    timed, _ = _timed(site, "5x8", 4, 480)
    enters = [time for key, time, _ in timed if key == "Enter"]
    report.at_most("Enter alone at 4× CPU, 95th centile", _slow(enters), 50, "ms")
    endings = [time for _, time, has_ended in timed if has_ended]
    report.at_most("  those that end a game, median", median(endings), 50, "ms")
    report.figure("  those that end a game, the slowest", max(endings), "ms")

    timed, _ = _timed(site, "5x8", 4, 240, TYPING_PAUSE)
    enters = [time for key, time, _ in timed if key == "Enter"]
    report.figure(f"  with keys {TYPING_PAUSE} ms apart, 95th centile", _slow(enters), "ms")

    timed, tasks = _timed(site, "6x8", 1, 270)
    report.at_most(
        "6x8: Enter, the slowest", max(t for k, t, _ in timed if k == "Enter"), 100, "ms"
    )
    report_tasks(report, "playing 6x8", tasks)

    for board, budget in (("5x8", 32), ("6x8", 48)):
        with site.visit("#board=" + board) as page:
            settle(page)
            page.evaluate("(keys) => probe.pressAll(keys)", _random_keys(10_000, int(board[0])))
            size = page.evaluate("probe.memory.buffer.byteLength")
        report.at_most(f"{board}: WebAssembly memory after 10,000 inputs", size / 1e6, budget, "MB")
