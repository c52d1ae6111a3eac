"""Bytes and time until the game is playable."""

import gzip
from statistics import median

from bench.page.site import RUNS, Site
from bench.report import Report
from builder import node
from codebreaker.site import Files

BARE = "bare.html"


def bare_pages(files: Files) -> Files:
    """A page that only boots the runtime, which it bundles and preloads as the game does."""
    runtime = next(name for name in files if name.endswith(".wasm"))
    script = (
        'import { loadMicroPython } from "micropython";'
        'document.addEventListener("DOMContentLoaded", async () => {'
        f'(await loadMicroPython({{ url: "{runtime}" }})).runPython("pass");'
        'document.documentElement.dataset.ready = ""; });'
    )
    path = runtime.removesuffix(".wasm") + ".bare.js"
    page = (
        f'<!doctype html><link rel="preload" as="script" href="{path}">'
        f'<link rel="preload" as="fetch" href="{runtime}" crossorigin>'
        f'<script src="{path}" defer></script>'
    )
    return {BARE: page.encode()} | node.minify({path: script})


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


def returning(report: Report, site: Site) -> None:
    """A new tab of a profile that has the offline copy and a history, against the bare runtime."""
    with site.browser.new_context() as player, site.browser.new_context() as nobody:
        page = site.open(player)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        for _ in range(3):
            page.keyboard.type("1111\n" * 10)
            page.get_by_test_id("new-game").click(delay=500)
        page.keyboard.type("1122\n")
        page.close()
        times: dict[str, list[float]] = {BARE: [], "": []}
        for _ in range(2 * RUNS + 1):
            for path, context in ((BARE, nobody), ("", player)):
                with site.open(context, path, cpu=4) as page:
                    times[path].append(page.evaluate("probe.readyAt"))
                    page.wait_for_timeout(500)
    bare, game = map(median, times.values())
    report.figure("4× CPU: the bare runtime, from loopback", bare, "ms")
    report.figure("4× CPU: a returning player's start", game, "ms")
    report.at_most("  against the bare runtime", game / bare, 1.8, "×")
