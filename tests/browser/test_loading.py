"""The first paint, failures to start, offline play and new builds."""

import gzip

import pytest
from playwright.sync_api import expect

from codebreaker.site import assemble
from codebreaker.site.folder import write_site
from tests.hosting import hosted

INSECURE = """
for (const name of ["serviceWorker", "locks", "storage", "clipboard", "share"]) {
  delete Navigator.prototype[name];
}
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;
delete window.caches;
"""


def wait_for_offline_copy(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


def build_of(player):
    return player.page.locator("meta[name=build]").get_attribute("content")


def assert_explains(player, words):
    expect(player.page.get_by_text(words)).to_be_visible()
    expect(player.page.get_by_role("heading", name="How to play")).to_be_visible()
    expect(player["board"]).to_be_hidden()


def test_the_board_is_painted_first_and_early_input_is_kept(visit, address):
    player, held = visit("87654", ready=False, locale="ru"), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(address, wait_until="domcontentloaded")
    player.sees("board", mode="hard")
    expect(player["check"]).to_have_text("Проверить")
    player.guess("11234")
    player.click("symbol-8")
    player.counts("row", 0)
    held[0].continue_()
    player.sees("row", code="11234")
    player.sees("draft", code="8....")


def test_all_that_play_needs_is_within_the_byte_budget(visit, address, site_files):
    player = visit("87654")
    player.guess("11234", "87654")
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    names = {url.removeprefix(address) for url in fetched} | {"index.html"}
    assert any(name.endswith(".wasm") for name in names)
    assert not any("worker" in name for name in names)
    assert sum(len(gzip.compress(site_files[name])) for name in names) <= 300_000


def test_the_policy_stops_inline_scripts(visit, console):
    player = visit()
    player.page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert player.page.evaluate("window.ran") is None
    assert "Content Security Policy" in console.pop()


def test_without_javascript(visit, address):
    player = visit(ready=False, java_script_enabled=False)
    player.page.goto(address)
    assert "needs JavaScript" in player.page.locator("noscript p").first.inner_text()
    expect(player.page.locator("noscript p").first).to_be_visible()
    for title in ("How to play", "Как играть"):
        expect(player.page.get_by_role("heading", name=title)).to_be_visible()


def test_without_webassembly(visit, address):
    player = visit(ready=False, script="delete window.WebAssembly")
    player.page.goto(address)
    assert_explains(player, "needs WebAssembly")


@pytest.mark.parametrize("missing", ["micropython.wasm", "micropython.js", "shell.js"])
def test_when_a_part_fails_to_load(visit, address, console, missing):
    player = visit(ready=False)
    player.page.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    player.page.goto(address)
    assert_explains(player, "could not be loaded")
    player.page.unroute_all()
    player.page.get_by_role("link", name="Reload").click()
    player.wait_until_ready().win()
    console.clear()


def test_from_a_file(visit, site_files, tmp_path, console):
    write_site(site_files, tmp_path)
    url = (tmp_path / "index.html").as_uri()
    player = visit(ready=False, url=url)
    player.page.goto(url)
    assert_explains(player, "do not run the game from a file")
    player.page.close()
    console.clear()


def test_an_error_in_the_core_shows_a_way_on(visit, console):
    player = visit("1234")
    player.guess("1122")
    player["check"].evaluate("(button) => { button.dataset.do = 'no-such-action'; }")
    player.click("check")
    player.is_told("Something went wrong")
    player.page.get_by_role("link", name="Reload").click()
    player.wait_until_ready().counts("row", 1)
    assert "KeyError" in console.pop()


def test_plain_http_has_the_daily_and_shows_what_it_cannot_share(visit):
    player = visit(script=INSECURE, at="2026-12-25T10:00+03:00")
    player.click("mode-daily")
    player.guess("1123")
    player.click("share")
    expect(player["share-text"]).to_contain_text("🟢🟢🟢🟢")
    player.is_told("Select the text")


def test_chromium_reads_the_manifest_and_its_icons(visit, address):
    page = visit().page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], address)
    for icon in manifest["manifest"]["icons"]:
        size = page.evaluate(
            """async (src) => {
              const image = Object.assign(new Image(), { src });
              return image.decode().then(() => `${image.width}x${image.height}`);
            }""",
            icon["url"],
        )
        assert size == icon["sizes"]


@pytest.fixture
def next_build(monkeypatch):
    monkeypatch.setattr(assemble, "language_rules", lambda: ":root{--build:next}")
    return assemble.assemble()


def test_a_new_build_arrives_whole_and_plays_offline(visit, site_files, next_build):
    published = dict(site_files)
    with hosted(published) as url:
        player = visit("1356", url=url)
        wait_for_offline_copy(player)
        player.guess("1122")
        old_tab, old_build = player.another_tab(), build_of(player)
        published.clear()
        published.update(next_build)
        player.reload()
        assert build_of(player) != old_build
        published.clear()
    player.page.context.set_offline(True)
    player.reload()
    expect(player.page.locator("html")).to_have_css("--build", "next")
    player.counts("row", 1)
    assert build_of(old_tab) == old_build
    for tab in (player, old_tab):
        tab.click("hint")
        tab.sees("hint-guess", code="1344")


def test_a_half_published_build_is_not_used(visit, site_files, next_build):
    published = dict(site_files)
    with hosted(published) as url:
        player = visit(url=url)
        wait_for_offline_copy(player)
        old_build = build_of(player)
        published.clear()
        published.update({name: data for name, data in next_build.items() if ".wasm" not in name})
        player.reload()
        assert build_of(player) == old_build
        player.win()
