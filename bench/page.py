"""The page's budgets, in Chromium, beside a page that only boots the runtime."""

import gzip
import json
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from bench.report import Report
from codebreaker.core.rules.challenge import challenge_code
from codebreaker.core.rules.modes import CLASSIC, HARD
from codebreaker.site.assemble import Files, assemble
from tests import chromium
from tests.hosting import hosted
from tests.samples import backup_of, random_entries

PROBE = Path(__file__).with_name("probe.js")
RUNS = 7
TYPING_PAUSE = 70  # ms between keys: a very fast typist
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
WANDERING = ["11111", "22222", "12345", "12346", "21435", "11223", "56565", "34343", "77881"]
# (secret, guesses): the fullest positions, and the fullest with little or no symmetry.
HARD_GAMES = [
    ("87654", []),
    ("87654", ["11111"]),
    ("87654", ["11111", "22222"]),
    ("67821", ["12345"]),
    ("67821", ["11234", "11235"]),
    ("36781", ["12345", "12346"]),
    ("58271", ["12345", "13426"]),
    ("87654", WANDERING),
]


def run(report: Report) -> None:
    files = assemble()
    with hosted(files | _bare_pages(files)) as url, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        report.heading(f"Page: Chromium {browser.version}")
        _size(report, browser, url, files)
        _start(report, browser, url)
        _keys(report, browser, url)
        _memory(report, browser, url)
        _coach(report, browser, url)
        browser.close()
        _long_history(report, playwright, url)


def _bare_pages(files: Files) -> Files:
    """Pages that only boot the runtime: a plain one, and one that preloads it as the game does."""
    vendor = next(name for name in files if name.endswith(".wasm")).rpartition("/")[0]
    preloads = (
        f'<link rel="modulepreload" href="{vendor}/micropython.js">'
        f'<link rel="preload" as="fetch" href="{vendor}/micropython.wasm" crossorigin>'
    )
    boot = (
        f'<script type="module">import {{ loadMicroPython }} from "./{vendor}/micropython.js";'
        '(await loadMicroPython()).runPython("pass");'
        'document.documentElement.dataset.ready = "";</script>'
    )
    pages = {"plain.html": boot, "preloading.html": preloads + boot}
    return {name: f"<!doctype html>{page}".encode() for name, page in pages.items()}


def _open(context: BrowserContext, url: str, cpu: int = 1, slow_network: bool = False) -> Page:
    page = context.new_page()
    page.add_init_script(path=PROBE)
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
    if slow_network:
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_NETWORK})
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


@contextmanager
def _visit(browser: Browser, url: str, cpu: int = 1, slow_network: bool = False) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        yield _open(context, url, cpu, slow_network)


def _size(report: Report, browser: Browser, url: str, files: Files) -> None:
    with _visit(browser, url) as page:
        names = page.evaluate(
            "performance.getEntriesByType('resource')"
            ".filter((entry) => entry.startTime < probe.readyAt).map((entry) => entry.name)"
        )
    fetched = {name.removeprefix(url) for name in names} | {"index.html"}
    size = sum(len(gzip.compress(files[name])) for name in fetched)
    report.at_most("bytes until playable, gzipped", size / 1000, 300, "KB")


def _start(report: Report, browser: Browser, url: str) -> None:
    times: dict[str, list[float]] = {"plain.html": [], "preloading.html": [], "": []}
    for _ in range(RUNS):
        for name, taken in times.items():
            with _visit(browser, url + name, cpu=4, slow_network=True) as page:
                taken.append(page.evaluate("probe.readyAt"))
    plain, preloading, game = map(median, times.values())
    report.figure("slow phone: the game is playable", game, "ms")
    report.at_most("  against a page that only boots the runtime", game / plain, 1.3, "×")
    report.figure("  against that page with the runtime preloaded", game / preloading, "×")


def _random_keys(count: int) -> list[str]:
    """Hard rows with a slip now and then. The Enter after a last row starts a new game."""
    choose, keys = random.Random(1), []
    while len(keys) < count:
        keys += [*choose.choices("12345678", k=5), "Backspace", choose.choice("12345678"), "Enter"]
    return keys[:count]


def _keys(report: Report, browser: Browser, url: str) -> None:
    for cpu, budget in ((1, 16), (4, 50)):
        with _visit(browser, url, cpu) as page:
            page.evaluate("probe.timeKeys()")
            page.get_by_test_id("mode-hard").click()
            for key in _random_keys(480):
                page.keyboard.press(key, delay=TYPING_PAUSE)
            timed = page.evaluate("probe.keys")
            slow = quantiles([time for _, time in timed], n=20)[-1]
            report.at_most(f"key to DOM in Hard at {cpu}× CPU, 95th centile", slow, budget, "ms")
            enters = [time for key, time in timed if key == "Enter"]
            report.figure("  its Enters alone, median", median(enters), "ms")
            report.figure("  its Enters alone, 95th centile", quantiles(enters, n=20)[-1], "ms")
            if cpu == 1:
                for panel in ("history", "more", "settings", "guide"):
                    page.get_by_test_id(f"open-{panel}").click()
                _long_tasks(report, "playing, and opening each panel", _tasks_of(page))


def _tasks_of(page: Page) -> list[float]:
    page.wait_for_timeout(500)
    tasks: list[float] = page.evaluate("probe.longTasks")
    return tasks


def _long_tasks(report: Report, doing: str, tasks: list[float]) -> None:
    shown = f"{len(tasks)}, to {max(tasks):.0f} ms" if tasks else "none"
    report.check(f"tasks over 50 ms: {doing}", not tasks, shown, "none")


def _memory(report: Report, browser: Browser, url: str) -> None:
    with _visit(browser, url) as page:
        page.get_by_test_id("mode-hard").click()
        page.evaluate("(keys) => probe.pressAll(keys)", _random_keys(10_000))
        size = page.evaluate("probe.memory.buffer.byteLength")
    report.at_most("WebAssembly memory after 10,000 inputs", size / 1e6, 32, "MB")


def _coach(report: Report, browser: Browser, url: str) -> None:
    """Each search starts a cold worker, as a player's first one does."""
    classic_games = [("6543", []), ("6543", ["1111", "2222", "1234", "2345", "5566", "3456"])]
    tasks = []
    for mode, games, budgets in (
        (CLASSIC, classic_games, (200, 200)),
        (HARD, HARD_GAMES, (1000, 2000)),
    ):
        hints, reviews = [], []
        for secret, guesses in games:
            with _visit(browser, url + "#challenge=" + challenge_code(mode.board, secret)) as page:
                page.keyboard.type("".join(guess + "\n" for guess in guesses))
                hints.append(page.evaluate("probe.timeClick('hint', 'hint-guess', 1)"))
                page.keyboard.type(secret + "\n")
                page.reload()
                page.wait_for_selector("html[data-ready]")
                page.wait_for_timeout(500)
                rows = len(guesses) + 1
                reviews.append(
                    page.evaluate(f"probe.timeClick('open-review', 'review-row', {rows})")
                )
                tasks += _tasks_of(page)
        report.at_most(
            f"{mode.name} hint, the slowest of {len(games)}", max(hints), budgets[0], "ms"
        )
        report.at_most(
            f"{mode.name} review, the slowest of {len(games)}", max(reviews), budgets[1], "ms"
        )
    _long_tasks(report, "reviews", tasks)


def _long_history(report: Report, playwright: Playwright, url: str) -> None:
    """Profiles on disk, and a new browser for each start, so that storage is really read."""
    with tempfile.TemporaryDirectory() as scratch:
        backup = Path(scratch, "backup.json")
        backup.write_text(json.dumps(backup_of(random_entries(10_000)), indent=2))

        def profile(name: str) -> BrowserContext:
            return playwright.chromium.launch_persistent_context(
                Path(scratch, name),
                executable_path=chromium.executable(playwright),
                args=chromium.QUIET,
                service_workers="block",
            )

        with profile("full") as context:
            page = _open(context, url)
            page.get_by_test_id("open-history").click()
            began = page.evaluate("performance.now()")
            page.get_by_test_id("import").set_input_files(backup)
            page.wait_for_selector("[data-testid=played][data-value='10000']", timeout=120_000)
            taken = page.evaluate("performance.now()") - began
            report.figure("importing 10,000 games", taken / 1000, "s")
            _long_tasks(report, "importing them", _tasks_of(page))

        starts: dict[tuple[str, bool], list[float]] = defaultdict(list)
        openings, tasks = [], []
        for _, name, is_phone in product(range(RUNS), ("empty", "full"), (False, True)):
            with profile(name) as context:
                context.pages[0].wait_for_timeout(1000)  # until the browser itself has started
                page = _open(context, url, 4 if is_phone else 1, slow_network=is_phone)
                starts[name, is_phone].append(page.evaluate("probe.readyAt"))
                if name == "full" and not is_phone:
                    page.wait_for_timeout(500)
                    openings.append(
                        page.evaluate("probe.timeClick('open-history', 'history-item', 1)")
                    )
                    tasks += _tasks_of(page)
    for device, is_phone in (("slow phone", True), ("desktop", False)):
        empty, full = (median(starts[name, is_phone]) for name in ("empty", "full"))
        report.figure(f"{device}: a second visit, with no games", empty, "ms")
        report.at_most(f"{device}: with 10,000 games, against none", full / empty, 1.2, "×")
    report.at_most("opening the history and statistics of 10,000", median(openings), 300, "ms")
    _long_tasks(report, "starting and opening those", tasks)
