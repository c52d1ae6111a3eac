"""The page's budgets, in Chromium, with the baseline's site hosted beside today's."""

from playwright.sync_api import sync_playwright

from bench import baseline
from bench.page import coach, history, play, start
from bench.page.site import Bench, Site
from bench.report import Report
from builder.assemble import assemble
from tests import chromium
from tests.hosting import hosted

PARTS = {
    "start": start.first_visit,
    "returning": start.returning,
    "input": play.input_to_paint,
    "memory": play.memory,
    "layout": play.layout,
    "coach": coach.help_and_reviews,
    "puzzles": coach.puzzles,
    "history": history.long_history,
}


def run(report: Report, parts: list[str], runs: int | None) -> None:
    ours, theirs = assemble(), baseline.site_files()
    with hosted(ours) as url, hosted(theirs) as old_url, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}")
        sites = Site(browser, url, ours), Site(browser, old_url, theirs)
        for name in parts:
            PARTS[name](Bench(report, playwright, *sites, runs))
