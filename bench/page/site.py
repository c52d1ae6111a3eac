"""Opening a hosted site under the probe, on a desktop or on the slow phone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Playwright

from bench.report import Report

PROBE = Path(__file__).with_name("probe.js")
DESKTOP = {"width": 1366, "height": 768}
SLOW_NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}


@dataclass(eq=False)
class Site:
    browser: Browser
    url: str
    files: dict[str, bytes]

    def profile(self, **options: object) -> BrowserContext:
        """A new one. The options are Playwright's."""
        return self.browser.new_context(**{"viewport": DESKTOP, "locale": "en"} | options)

    def open(
        self, profile: BrowserContext, address: str = "", cpu: int = 1, slow_network: bool = False
    ) -> Page:
        """A new tab, once the core takes input."""
        page = profile.new_page()
        page.add_init_script(path=PROBE)
        session = profile.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
        if slow_network:
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_NETWORK})
        page.goto(self.url + address)
        page.evaluate("probe.ready()")
        return page

    @contextmanager
    def settled(self, address: str, cpu: int = 1, **options: object) -> Iterator[Page]:
        """In a new profile, with no offline copy being made, and nothing more being fetched."""
        with self.profile(service_workers="block", **options) as profile:
            page = self.open(profile, address, cpu)
            page.evaluate("(quiet) => probe.settled(quiet)", 300 * cpu)
            yield page


@dataclass
class Bench:
    """What each part is given. `runs` replaces the part's own number of them."""

    report: Report
    playwright: Playwright
    today: Site
    baseline: Site
    runs: int | None

    @property
    def sites(self) -> tuple[Site, Site]:
        return self.today, self.baseline
