"""Bytes and time until the game is playable."""

import gzip
from statistics import median

from bench.page.site import RUNS, Site
from bench.report import Report
from codebreaker.site import Files

BARE = "bare.html"


def bare_pages(files: Files) -> Files:
    """A page that only boots the runtime, which it preloads as the game does."""
    vendor = next(name for name in files if name.endswith(".wasm")).rpartition("/")[0]
    page = (
        f'<!doctype html><link rel="modulepreload" href="{vendor}/micropython.js">'
        f'<link rel="preload" as="fetch" href="{vendor}/micropython.wasm" crossorigin>'
        f'<script type="module">import {{ loadMicroPython }} from "./{vendor}/micropython.js";'
        '(await loadMicroPython()).runPython("pass");'
        'document.documentElement.dataset.ready = "";</script>'
    )
    return {BARE: page.encode()}


def run(report: Report, site: Site) -> None:
    for locale in ("en", "ru"):
        with site.visit(locale=locale) as page:
            names = page.evaluate(
                "performance.getEntriesByType('resource')"
                ".filter((entry) => entry.startTime < probe.readyAt).map((entry) => entry.name)"
            )
        fetched = {name.removeprefix(site.url) for name in names} | {"index.html"}
        size = sum(len(gzip.compress(site.files[name])) for name in fetched)
        report.at_most(f"bytes until playable, gzipped, in {locale}", size / 1000, 300, "KB")

    times: dict[tuple[str, str], list[float]] = {(BARE, "en"): [], ("", "en"): [], ("", "ru"): []}
    for _ in range(RUNS):
        for (path, locale), taken in times.items():
            with site.visit(path, cpu=4, slow_network=True, locale=locale) as page:
                taken.append(page.evaluate("probe.readyAt"))
    bare, *games = map(median, times.values())
    report.figure("slow phone: the bare runtime, preloaded", bare, "ms")
    for locale, game in zip(("en", "ru"), games, strict=True):
        report.figure(f"slow phone: the game is playable, in {locale}", game, "ms")
        report.at_most("  against the bare runtime", game / bare, 1.2, "×")
