"""Playing: from an input to the next paint, memory after many, and what is in sight."""

import random
from itertools import chain
from math import ceil

from bench.baseline import COMMIT, in_turn
from bench.page.site import Bench, Site
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.challenge import challenge_code

GAMES = 2  # of 97 inputs each
PAUSE = 120  # ms between keys: a quick typist
THRESHOLD = 16  # ms: the Event Timing API reports no input that is quicker
HARD_ROWS = 12


def _rows(count: int, cells: int = 5) -> list[list[str]]:
    """The keys of random rows, each with one slip put right."""
    choose = random.Random(1)
    drawn = (choose.choices("12345678", k=cells + 1) for _ in range(count))
    return [[*digits[1:], "Backspace", digits[0], "Enter"] for digits in drawn]


def input_to_paint(bench: Bench) -> None:
    report = bench.report
    report.heading(f"Input to the next paint in Hard, at 4× throttling: today / {COMMIT}")
    sides = [sorted(chain(*games)) for games in in_turn(bench.runs or GAMES, bench.sites, _game)]
    for name, times in zip(("today", COMMIT), sides, strict=True):
        report.figure(f"{name}: the median of {len(times)} inputs", times[len(times) // 2], "ms")
        quick = 100 * times.count(THRESHOLD) / len(times)
        report.figure(f"{name}: counted as {THRESHOLD} ms, the least there is", quick, "%")
    today, then = (times[ceil(0.95 * len(times)) - 1] for times in sides)
    report.against("input to the next paint, 95th percentile", today, then, 0.6)


def _game(site: Site) -> list[float]:
    """The time of each input of one game, and of the click that starts the next."""
    with site.settled("#board=5x8", cpu=4) as page:
        page.evaluate("probe.watchInputs()")
        count = 0
        for row in _rows(HARD_ROWS):
            for key in row:
                page.keyboard.press(key)
                page.wait_for_timeout(PAUSE)
            count += len(row)
            if page.evaluate("probe.isOver()"):
                break
        page.get_by_test_id("new-game").click()
        page.wait_for_timeout(1000)  # An input is reported only after its paint.
        reported = page.evaluate("[...probe.inputs.values()]")
    return reported + [THRESHOLD] * (count + 1 - len(reported))


def memory(bench: Bench) -> None:
    bench.report.heading("WebAssembly memory, on the largest board")
    keys = list(chain(*_rows(10_000, cells=6)))[:10_000]
    with bench.today.settled("#board=6x8") as page:
        page.evaluate("(keys) => probe.pressAll(keys)", keys)
        size = page.evaluate("probe.memory.buffer.byteLength")
    bench.report.at_most("memory after 10,000 inputs", size / 1e6, 48, "MB")


def layout(bench: Bench) -> None:
    """On a small screen the played rows may scroll. On each, the last row is played by taps."""
    bench.report.heading("Hard's twelfth row")
    address = "#challenge=" + challenge_code(Board.parse("5x8"), "87654")
    controls = ["draft", "check", *(f"symbol-{symbol}" for symbol in range(1, 9))]
    for width, height, has_room in (
        (390, 844, True),
        (1366, 768, True),
        (320, 568, False),
        (667, 331, False),
    ):
        with bench.today.settled(address, viewport={"width": width, "height": height}) as page:
            page.keyboard.type("12345\n" * (HARD_ROWS - 1))
            page.wait_for_timeout(1000)  # until nothing moves
            wanted = [*controls, "row"] if has_room else controls
            hidden = page.evaluate("(names) => probe.outOfSight(names)", wanted)
            for control in [*(f"symbol-{symbol}" for symbol in "87654"), "check"]:
                page.get_by_test_id(control).click()
            page.wait_for_selector("[data-testid=board][data-status=won]", state="attached")
        name = f"{width}×{height}: {'all rows' if has_room else 'the row'}, the palette and Check"
        bench.report.check(name, not hidden, f"{len(hidden)} out of sight", " ".join(hidden))
