"""Opening the hosted site under a probe, on a desktop or on the slow phone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Playwright

from bench.report import Report
from codebreaker.site import Files

PROBE = Path(__file__).with_name("probe.js")
RUNS = 7
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}


@dataclass
class Site:
    playwright: Playwright
    browser: Browser
    url: str
    files: Files

    def open(
        self, context: BrowserContext, path: str = "", cpu: int = 1, slow_network: bool = False
    ) -> Page:
        page = context.new_page()
        page.add_init_script(path=PROBE)
        session = context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
        if slow_network:
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_NETWORK})
        page.goto(self.url + path)
        page.evaluate("probe.ready")
        return page

    @contextmanager
    def visit(
        self, path: str = "", cpu: int = 1, slow_network: bool = False, locale: str = "en"
    ) -> Iterator[Page]:
        size = {"width": 1366, "height": 768}
        with self.browser.new_context(viewport=size, locale=locale) as context:
            yield self.open(context, path, cpu, slow_network)


def settle(page: Page) -> None:
    """Until the page has fetched and compiled what it does in idle time."""
    page.evaluate("probe.settled()")


def tasks_of(page: Page) -> list[float]:
    page.wait_for_timeout(500)
    tasks: list[float] = page.evaluate("probe.longTasks")
    return tasks


def report_tasks(report: Report, doing: str, tasks: list[float]) -> None:
    shown = f"{len(tasks)}, to {max(tasks):.0f} ms" if tasks else "none"
    report.check(f"tasks over 50 ms: {doing}", not tasks, shown, "none")
