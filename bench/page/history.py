"""10,000 games: profiles on disk, and a new browser for each start, so that storage is read."""

import json
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from bench.baseline import in_turn
from bench.page.site import DESKTOP, Bench
from tests import chromium
from tests.samples import backup_of, random_entries

RUNS = 3


def long_history(bench: Bench) -> None:
    report = bench.report
    report.heading("A second visit: with 10,000 games / with none")
    with tempfile.TemporaryDirectory() as scratch:
        full, empty, backup = (Path(scratch, name) for name in ("full", "empty", "backup.json"))
        backup.write_text(json.dumps(backup_of(random_entries(10_000))))
        with _profile(bench, full) as profile:
            page = bench.today.open(profile, "#settings")
            page.get_by_test_id("import").set_input_files(backup)
            page.wait_for_selector("[data-testid=played][data-value='10000']", timeout=120_000)
            page.wait_for_timeout(6000)  # The browser writes its storage to disk after 5 s.
        for folder, count in ((full, 10_000), (empty, 0)):  # which also fills both caches
            with _profile(bench, folder) as profile:
                page = bench.today.open(profile, "#settings")
                page.wait_for_selector(f"[data-testid=played][data-value='{count}']")

        for device, is_phone in (("slow phone", True), ("desktop", False)):
            starts = in_turn(bench.runs or RUNS, (full, empty), partial(_start, bench, is_phone))
            report.against(f"{device}: the start with 10,000 games", *map(median, starts), 1.5)
        openings = [_open_stats(bench, full) for _ in range(bench.runs or RUNS)]
        report.at_most("opening Stats with 10,000 games", median(openings), 500, "ms")


def _profile(bench: Bench, folder: Path) -> BrowserContext:
    profile = bench.playwright.chromium.launch_persistent_context(
        folder,
        executable_path=chromium.executable(bench.playwright),
        args=chromium.QUIET,
        service_workers="block",
        viewport=DESKTOP,
    )
    profile.pages[0].wait_for_timeout(1000)  # until the browser itself has started
    return profile


def _start(bench: Bench, is_phone: bool, folder: Path) -> float:
    with _profile(bench, folder) as profile:
        page = bench.today.open(profile, cpu=4 if is_phone else 1, slow_network=is_phone)
        return page.evaluate("probe.readyAt")


def _open_stats(bench: Bench, folder: Path) -> float:
    with _profile(bench, folder) as profile:
        page = bench.today.open(profile)
        page.wait_for_timeout(500)
        return page.evaluate("probe.timeAddress('#history', 'history-item')")
