"""The page's budgets, in Chromium, beside a page that only boots the runtime."""

from playwright.sync_api import sync_playwright

from bench.page import coach, keys, long_history, start
from bench.page.site import Site
from bench.report import Report
from builder.assemble import assemble
from tests import chromium
from tests.hosting import hosted

PARTS = {
    "start": start.run,
    "returning": start.returning,
    "keys": keys.run,
    "coach": coach.run,
    "history": long_history.run,
}


def run(report: Report, only: list[str]) -> None:
    files = assemble()
    with hosted(files | start.bare_pages(files)) as url, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        report.heading(f"Page: Chromium {browser.version}")
        for name in only or PARTS:
            PARTS[name](report, Site(playwright, browser, url, files))
