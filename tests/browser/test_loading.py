"""The first paint, failures to start, offline play and new builds."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from builder import CORE
from builder.document import DARK_PAGE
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


def assert_explains(player, words):
    expect(player.page.get_by_text(words)).to_be_visible()
    expect(player.page.get_by_role("heading", name="How to play")).to_be_visible()
    expect(player["board"]).to_be_hidden()


def test_the_board_is_painted_first_and_early_input_is_kept(visit, address):
    player, held = visit(ready=False, locale="ru"), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(address, wait_until="domcontentloaded")
    expect(player["check"]).to_have_text("Проверить")
    player.guess("1123")
    player.counts("row", 0)
    player.sees("draft", code="1123")
    held[0].continue_()
    player.sees("row", code="1123")


WATCH_THE_ROW = """() => {
  window.drawn = [];
  const look = () => {
    drawn.push(document.querySelectorAll("[data-testid=draft] .symbol").length);
    requestAnimationFrame(look);
  };
  look();
}"""


def test_the_first_row_is_live_from_the_page_alone_and_is_taken_over_without_a_flicker(
    visit, address
):
    player, held = visit(ready=False), []
    player.page.route("**/assets/**", lambda route: held.append(route))
    player.page.goto(address, wait_until="commit")
    player.click("symbol-3", "symbol-6", "erase")
    player.press("5", "Control+1", "2", "Backspace", "2")
    player.sees("draft", code="352.")
    expect(player["cell-2"].locator("use")).to_have_attribute("href", "#s5")
    player.page.evaluate(WATCH_THE_ROW)
    for route in held:
        route.continue_()
    player.page.unroute_all()
    player.wait_until_ready().sees("draft", code="352.")
    assert set(player.page.evaluate("new Promise(requestAnimationFrame).then(() => drawn)")) == {3}


@pytest.mark.parametrize("locale", ["en", "ru"])
def test_all_that_play_needs_is_within_the_byte_budget(visit, address, site_files, locale):
    mark = "new MutationObserver(() => performance.mark('ready'))"
    script = mark + ".observe(document, { subtree: true, attributeFilter: ['data-ready'] })"
    player = visit(locale=locale, script=script)
    entries = player.page.evaluate("performance.getEntries().map((e) => e.name)")

    def size(some):
        names = {name.removeprefix(address) for name in some} & set(site_files) | {"index.html"}
        assert any(name.endswith(".wasm") for name in names)
        return sum(len(gzip.compress(site_files[name])) for name in names)

    until_playable = entries[: entries.index("ready")]
    assert not any("worker" in name for name in until_playable)
    assert size(until_playable) <= 330_000


@pytest.mark.parametrize(("part", "status"), [("features.bin", 200), ("features.css", 404)])
def test_features_that_fail_to_come_are_fetched_again(visit, address, console, part, status):
    player = visit(ready=False)
    player.page.route(f"**/{part}", lambda route: route.fulfill(status=status, body="h"), times=1)
    player.page.goto(address)
    player.wait_until_ready().click("open-settings")
    player.sees("played", value=0)
    console.clear()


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
    player.page.get_by_role("link", name="Guide").click()
    expect(player.page.get_by_text("Donald Knuth")).to_be_visible()


def test_without_webassembly(visit, address):
    player = visit(ready=False, script="delete window.WebAssembly")
    player.page.goto(address)
    assert_explains(player, "needs WebAssembly")


@pytest.mark.parametrize("missing", ["micropython.wasm", "shell.js", "core.bin"])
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


@pytest.mark.parametrize("query", ["", "?debug"])
def test_an_error_in_the_core_shows_a_way_on_and_leads_to_its_line(visit, address, console, query):
    player = visit("1234", url=address + query)
    player.guess("1122")
    player["check"].evaluate("(button) => { button.dataset.do = 'no-such-action'; }")
    player.click("check")
    player.is_told("Something went wrong")
    player.page.get_by_role("link", name="Reload").click()
    player.wait_until_ready().counts("row", 1)
    said = console.pop()
    path, line = re.findall(r'File "(.*)", line (\d+), in _on_press\nKeyError', said)[0]
    assert path == "app/inputs.py"
    assert ("ACTIONS[name]" in (CORE / path).read_text().splitlines()[int(line) - 1]) == bool(query)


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


@pytest.mark.parametrize(
    ("languages", "chosen"),
    [(["ru-RU"], "ru"), (["de", "RU", "en"], "ru"), (["uk"], "en"), ([], "en")],
)
def test_the_browser_picks_the_language_and_the_manifest(visit, languages, chosen):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {languages} }})"
    player = visit(script=script)
    expect(player["check"]).to_have_text({"en": "Check", "ru": "Проверить"}[chosen])
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert json.loads(manifest["data"])["lang"] == chosen


def test_the_browsers_bar_follows_the_chosen_theme(visit):
    player = visit(color_scheme="light")
    player.click("open-settings", "theme-dark")
    for _ in range(2):
        bars = player.page.locator("meta[name=theme-color]")
        assert bars.evaluate_all("(all) => all.map(({ content }) => content)") == [DARK_PAGE] * 2
        player.reload()


@pytest.mark.parametrize(
    "agent",
    [
        "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) AppleWebKit/605.1.15 (KHTML, like Gecko) "
        "CriOS/130 Version/11.1.1 Safari/605.1.15",
        "Mozilla/5.0 (X11; Linux x86_64) Firefox/52.0 Chrome/49.0",
    ],
    ids=["Chrome for iOS on a desktop site", "other old names"],
)
def test_no_browser_is_refused_for_its_name(visit, agent):
    player = visit("1234", user_agent=agent)
    player.guess("1234")
    player.sees("board", status="won")


def test_androids_in_app_browser_plays_and_gets_its_backup_as_text(visit):
    agent = (
        "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
        "Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36"
    )
    player = visit(user_agent=agent)
    player.win()
    player.click("export")
    expect(player["file-text"]).to_have_value(re.compile("codebreaker-backup"))
    player.counts("notice", 0)
    player.flip("digits")
    assert len(json.loads(player["file-text"].input_value())["games"]) == 1
    player.click("close-file")
    player.counts("file-text", 0)


def test_a_script_that_the_host_adds_stops_nothing(visit, site_files, console):
    added = b'<script>stats()</script><script src="data:text/javascript,"></script></body>'
    page = site_files["index.html"].replace(b"</body>", added)
    with hosted(site_files | {"index.html": page}) as url:
        visit(url=url).win()
    assert all("Content Security Policy" in console.pop() for _ in range(2))


@pytest.mark.parametrize("script", ["", "for (;;);"], ids=["empty", "hanging"])
def test_a_worker_that_never_answers_is_reported_and_tried_again(visit, script):
    player = visit("12345", at="2026-12-25T10:00+03:00")
    answer = {"body": script, "content_type": "text/javascript"}
    player.page.context.route("**/search-worker.js", lambda route: route.fulfill(**answer))
    with player.page.expect_request("**/search-worker.js"):
        player.click("hint")
    player.wait(9)
    player.is_told("Try again")
    player.page.context.unroute_all(behavior="wait")
    player.click("hint")
    player.counts("hint-guess", 1)


def test_a_saved_game_never_looks_new_and_takes_no_early_input(visit):
    player, held = visit("6543"), []
    player.type("61")
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.reload(wait_until="domcontentloaded")
    for test_id in ("draft", "symbol-2", "check"):
        expect(player[test_id]).to_be_hidden()
    player.guess("2345")
    held[0].continue_()
    player.wait_until_ready().sees("draft", code="61..")
    player.counts("row", 0)


@pytest.mark.parametrize(
    ("key", "text"),
    [("settings", '{"version":1,"theme":{"toString":1}}'), ("game:classic", "x" * 4_000_000)],
    ids=["odd", "huge"],
)
def test_a_hostile_value_is_set_aside_once_to_download_and_clear(visit, key, text):
    player = visit(stored={f"codebreaker:{key}": text})
    player.is_told("could not be read")
    player.win()
    player.reload()
    player.counts("notice", 0)
    player.click("open-settings")
    with player.page.expect_download() as download:
        player.click("download-aside")
    assert list(json.loads(download.value.path().read_text()).values()) == [text]
    player.click("clear-aside", "confirm")
    player.counts("clear-aside", 0)
    assert not [name for name in player.stored() if ":aside:" in name]


def test_a_first_game_won_before_the_features_have_come_is_recorded(visit, address):
    player, held = visit(ready=False), []
    player.page.route("**/features.bin", lambda route: held.append(route))
    player.page.goto(address)
    player.wait_until_ready().win()
    player.click("mode-daily")
    player.is_told("taking long")
    held[0].continue_()
    player.sees("board", mode="daily")
    player.counts("notice", 0)
    player.click("open-settings")
    player.sees("played", value=1)
