"""10,000 games: profiles on disk, and a new browser for each start, so that storage is read."""

import json
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from bench.page.site import RUNS, Site, report_tasks, settle, tasks_of
from bench.report import Report
from tests import chromium
from tests.samples import backup_of, random_entries


def run(report: Report, site: Site) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        backup = Path(scratch, "backup.json")
        backup.write_text(json.dumps(backup_of(random_entries(10_000)), indent=2))

        def profile(name: str) -> BrowserContext:
            return site.playwright.chromium.launch_persistent_context(
                Path(scratch, name),
                executable_path=chromium.executable(site.playwright),
                args=chromium.QUIET,
                service_workers="block",
            )

        with profile("full") as context:
            page = site.open(context, "#history")
            settle(page)
            began = page.evaluate("performance.now()")
            page.get_by_test_id("import").set_input_files(backup)
            page.wait_for_selector("[data-testid=played][data-value='10000']", timeout=120_000)
            taken = page.evaluate("performance.now()") - began
            report.figure("importing 10,000 games", taken / 1000, "s")
            report_tasks(report, "importing them", tasks_of(page))

        starts: dict[tuple[str, bool], list[float]] = defaultdict(list)
        openings, tasks = [], []
        for _, name, is_phone in product(range(RUNS), ("empty", "full"), (False, True)):
            with profile(name) as context:
                context.pages[0].wait_for_timeout(1000)  # until the browser itself has started
                page = site.open(context, cpu=4 if is_phone else 1, slow_network=is_phone)
                starts[name, is_phone].append(page.evaluate("probe.readyAt"))
                if name == "full" and not is_phone:
                    page.wait_for_timeout(500)
                    script = "probe.timeClick('open-history', 'history-item', 1)"
                    openings.append(page.evaluate(script))
                    tasks += tasks_of(page)
    for device, is_phone in (("slow phone", True), ("desktop", False)):
        empty, full = (median(starts[name, is_phone]) for name in ("empty", "full"))
        report.figure(f"{device}: a second visit, with no games", empty, "ms")
        report.at_most(f"{device}: with 10,000 games, against none", full / empty, 1.2, "×")
    report.at_most("opening the history and statistics of 10,000", median(openings), 200, "ms")
    report_tasks(report, "starting and opening those", tasks)
