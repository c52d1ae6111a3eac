import json
from datetime import datetime, timedelta
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.player import Player
from tests.hosting import hosted
from tests.samples import saved_game

expect.set_options(timeout=15_000)

# The tab stores its own values. Playwright's `storage_state` stores them from a page that it then
# closes, and on a busy machine a large value may not have left that page's process by then.
SEED = """if (location.host && !sessionStorage.seeded) {
  sessionStorage.seeded = "yes";
  Object.assign(localStorage, %s);
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, (chromium.HEADLESS_SHELL, *chromium.NAMES))


@pytest.fixture(scope="session")
def address(site_files):
    with hosted(site_files) as url:
        yield url


@pytest.fixture
def console():
    """Everything that the pages logged or threw. A test that expects any must take it out."""
    return []


@pytest.fixture
def visit(browser, address, console):
    """Opens the game in a new profile. With `paused`, time stands still at `at`.

    Options other than these go to the browser's context.
    """
    contexts, strangers = [], []

    def open_page(
        secret="",
        stored=None,
        at="",
        script="",
        url=address,
        ready=True,
        paused=False,
        idle=False,
        may_move=False,
        **options,
    ):
        parts = urlsplit(url)
        origin = f"{parts.scheme}://{parts.netloc}"
        values = (saved_game(secret) if secret else {}) | (stored or {})
        defaults = {"locale": "en-GB", "timezone_id": "Europe/Moscow", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("console", lambda message: console.append(message.text))
        context.on("weberror", lambda error: console.append(error.error.message))
        if not may_move:
            context.on("request", lambda r: r.url.startswith(origin) or strangers.append(r.url))
        if url.startswith(address):
            # The offline copy takes time, and its tests have hosts of their own.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if paused:
            context.clock.install(time=datetime.fromisoformat(at) - timedelta(minutes=1))
            context.clock.pause_at(datetime.fromisoformat(at))
        elif at:
            context.clock.install(time=datetime.fromisoformat(at))
        if not idle:  # Each part then comes on first use, which is the harder way, and the quicker.
            context.add_init_script("window.requestIdleCallback = () => {};")
        player = Player(context.new_page())
        if values:
            player.page.add_init_script(SEED % json.dumps(values))
        if script:
            context.add_init_script(script)
        if ready:
            player.page.goto(url)
            player.wait_until_ready()
        return player

    yield open_page
    for context in contexts:
        context.close()
    assert (console, strangers) == ([], [])
