"""A first visit's bytes and times, and a returning player's start."""

import gzip
from functools import partial
from statistics import median

from bench.baseline import COMMIT, in_turn
from bench.page.site import Bench, Site

LOCALES = ("en", "ru")
FIRST_VISITS = 3  # in each language: the emulated network sets most of the time
RETURNS = 9


def first_visit(bench: Bench) -> None:
    report = bench.report
    for locale in LOCALES:
        report.heading(f"A first visit on the slow phone, in {locale}: today / {COMMIT}")
        visit = partial(_first_visit, bench, locale)
        (drawn, ready), (painted, was_ready) = (
            map(median, zip(*visits, strict=True))
            for visits in in_turn(bench.runs or FIRST_VISITS, bench.sites, visit)
        )
        report.against(f"{locale}: a digit is drawn, against the first paint", drawn, painted, 0.7)
        report.against(f"{locale}: the core takes input", ready, was_ready, 1.15)
        ours, theirs = (_kilobytes(site, locale) for site in bench.sites)
        shown = f"{ours:.1f} / {theirs:.1f} KB"
        report.check(f"{locale}: bytes until then, gzipped", ours <= 330, shown, "at most 330 KB")


def _first_visit(bench: Bench, locale: str, site: Site) -> tuple[float, float]:
    """When today's site has drawn a digit, or the baseline has painted; and when it is ready."""
    with site.profile(locale=locale) as profile:
        if site is bench.today:
            profile.add_init_script("window.typesAtOnce = true")
        page = site.open(profile, cpu=4, slow_network=True)
        return page.evaluate("probe.shownAt()"), page.evaluate("probe.readyAt")


def _kilobytes(site: Site, locale: str) -> float:
    with site.profile(locale=locale) as profile:
        urls = site.open(profile).evaluate("probe.askedForUntilReady()")
    names = {url.removeprefix(site.url) for url in urls} | {"index.html"}
    return sum(len(gzip.compress(site.files[name])) for name in names) / 1000


def returning(bench: Bench) -> None:
    bench.report.heading(f"A returning player at 4× throttling: today / {COMMIT}")
    with bench.today.profile() as ours, bench.baseline.profile() as theirs:
        profiles = {bench.today: ours, bench.baseline: theirs}
        for site, profile in profiles.items():
            with site.open(profile) as page:
                page.wait_for_function("() => navigator.serviceWorker.controller")
                for _ in range(3):
                    page.keyboard.type("1111\n" * 10)
                    page.get_by_test_id("new-game").click(delay=500)
                page.keyboard.type("1122\n")

        def start(site: Site) -> float:
            with site.open(profiles[site], cpu=4) as page:
                page.wait_for_timeout(500)  # for the browser to keep what it has compiled
                return page.evaluate("probe.readyAt")

        today, then = map(median, in_turn(bench.runs or RETURNS, bench.sites, start))
    bench.report.against("a returning player's start", today, then, 1.15)
