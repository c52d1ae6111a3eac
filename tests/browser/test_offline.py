"""The offline copy, parts loaded on demand, new builds, and hosts that misbehave."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from builder import assemble
from tests.hosting import Moved, Status, hosted


def wait_for_offline_copy(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


def build_of(player):
    return player.page.locator("meta[name=build]").get_attribute("content")


def publish(host, files):
    host.clear()
    host.update(files)


def halved(files, ending):
    return {n: data[: len(data) // 2] if n.endswith(ending) else data for n, data in files.items()}


@cache
def another_build(name):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assemble, "language_rules", lambda: f":root{{--build:{name}}}")
        return assemble.assemble()


@pytest.fixture
def host(site_files):
    """The files that are published, and their address."""
    files = dict(site_files)
    with hosted(files) as url:
        yield files, url


def test_what_was_never_opened_works_offline(visit, host):
    player = visit("1356", url=host[1])
    wait_for_offline_copy(player)
    host[0].clear()
    player.page.context.set_offline(True)
    player.reload()
    player.guess("1122")
    player.click("hint", "use-hint", "open-settings", "language-ru", "open-learn", "open-guide")
    expect(player.page.get_by_role("heading", name="Как играть")).to_be_visible()
    player.click("open-settings")
    player.sees("played", value=0)


def test_a_language_that_fails_leaves_the_game_playable(visit, address, console):
    player = visit("1234", locale="ru", ready=False)
    player.page.route("**/core.ru.json", lambda route: route.abort())
    player.page.goto(address)
    player.wait_until_ready().guess("1234")
    player.sees("board", status="won")
    player.page.unroute_all()
    player.reads("new-game", "Новый код")
    console.clear()


def test_new_builds_arrive_whole_and_an_open_tab_keeps_its_own(visit, host):
    files, url = host
    player = visit("1356", url=url)
    wait_for_offline_copy(player)
    player.guess("1122")
    old_tab, old_build = player.another_tab(), build_of(player)
    for name in ("second", "third"):
        publish(files, another_build(name))
        player.reload_until(lambda name=name: player.page.evaluate(STYLED) == name)
    files.clear()
    player.page.context.set_offline(True)
    player.reload()
    expect(player.page.locator("html")).to_have_css("--build", "third")
    player.counts("row", 1)
    assert build_of(old_tab) == old_build
    for tab in (player, old_tab):
        tab.click("hint")
        tab.counts("hint-guess", 1)
    assert player.values("hint-guess", "code") == old_tab.values("hint-guess", "code")


STYLED = "getComputedStyle(document.documentElement).getPropertyValue('--build')"


@pytest.mark.parametrize("fault", ["missing", "halved"])
def test_a_half_published_build_is_not_used(visit, host, fault):
    files, url = host
    player, new = visit(url=url), another_build("next")
    wait_for_offline_copy(player)
    old_build = build_of(player)
    missing = {name: data for name, data in new.items() if ".wasm" not in name}
    publish(files, missing if fault == "missing" else halved(new, ".wasm"))
    player.reload()
    assert build_of(player) == old_build
    player.win()
    publish(files, new)
    player.reload_until(lambda: build_of(player) != old_build)


def test_half_a_file_in_the_browsers_cache_is_replaced(visit, host, site_files, console):
    files, url = host
    publish(files, halved(site_files, ".wasm"))
    player = visit(url=url, ready=False)
    player.page.goto(url)
    player.is_told("could not be loaded")
    player.page.wait_for_load_state("networkidle")
    publish(files, site_files)
    player.page.reload()
    player.wait_until_ready().win()
    console.clear()


def test_an_offline_copy_that_cannot_start_repairs_itself(visit, host, console):
    player = visit(url=host[1])
    wait_for_offline_copy(player)
    player.page.evaluate("""async () => {
      const url = document.querySelector("[href$='.wasm']").href;
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        const isThere = await cache.match(url, { ignoreVary: true });
        if (isThere) await cache.put(url, new Response("half"));
      }
    }""")
    player.reload()
    player.win()
    assert any("WebAssembly" in line or "wasm" in line for line in console)
    console.clear()


def test_the_game_steps_aside_for_another_site_but_not_for_an_outage(visit, host, console):
    files, url = host
    player, other = visit(url=url), b"<!doctype html><html><h1>Another site</h1></html>"
    wait_for_offline_copy(player)
    for answer in (Status(503), other):  # an outage, and a network's own page for every address
        publish(files, dict.fromkeys(["index.html", "service-worker.js"], answer))
        player.reload()
    publish(files, {"index.html": other})
    player.page.reload()
    expect(player.page.get_by_role("heading", name="Another site")).to_be_visible()
    assert player.page.evaluate("caches.keys()") == []
    console.clear()


def test_a_host_with_no_index_for_folders(visit, site_files, console):
    with hosted(site_files, has_index=False) as url:
        player = visit(url=url + "index.html")
        wait_for_offline_copy(player)
        player.page.goto(url)  # where an installed game starts
        player.wait_until_ready()
    player.page.context.set_offline(True)
    player.page.goto(url + "index.html")
    player.wait_until_ready().win()
    console.clear()


def wait_for_build(player, files):
    """Until the offline copy's page is the one in `files`."""
    build = re.search('<meta name="build" content="\\w+"', files["index.html"].decode())[0]
    while build not in player.page.evaluate(CACHED_PAGE):
        player.page.wait_for_timeout(100)


CACHED_PAGE = "caches.match('./').then((page) => page.text())"


def test_a_visit_opens_the_cached_build_and_the_next_one_opens_the_new(visit, host):
    player, new = visit(url=host[1]), another_build("next")
    wait_for_offline_copy(player)
    assert new["service-worker.js"] == host[0]["service-worker.js"]
    publish(host[0], new)
    assert build_of(player.another_tab()) == build_of(player)
    wait_for_build(player, new)
    assert player.another_tab().page.evaluate(STYLED) == "next"


def test_an_open_tab_keeps_its_build_while_others_come_and_go(visit, host):
    player = visit(url=host[1])
    wait_for_offline_copy(player)
    for name in ("second", "third"):
        publish(host[0], new := another_build(name))
        other = player.another_tab()
        wait_for_build(other, new)
        other.page.close()
    player.click("symbol-1", "hint")
    player.counts("hint-guess", 1)
    context = player.page.context
    player.page.close()
    page = context.new_page()
    page.goto(host[1])
    while len(page.evaluate("caches.keys()")) > 2:  # the page's, and the latest build's
        page.wait_for_timeout(100)


def test_a_site_that_has_moved_still_opens_to_export_its_games(visit, host, console):
    player, new = visit("1356", url=host[1], may_move=True), another_build("next")
    wait_for_offline_copy(player)
    player.guess("1356")
    old_build = build_of(player)
    with hosted(new) as elsewhere:
        publish(host[0], {name: Moved(elsewhere + name) for name in [*host[0], *new]})
        player.reload()
        player.reload()
    assert build_of(player) == old_build
    player.click("open-history")
    assert len(player.export_games()) == 1
    console.clear()


def test_it_plays_offline_from_a_folder_within_one_named_assets(visit, site_files):
    with hosted(site_files, sub_path="assets/codebreaker/") as url:
        player = visit(url=url)
        wait_for_offline_copy(player)
    player.page.context.set_offline(True)
    player.reload()
    player.win()
    assert player.page.evaluate("fetch('NOTICES.txt').then(({ ok }) => ok)")


def test_a_host_that_lacks_the_manifests_costs_no_offline_play_or_guide(visit, site_files, console):
    with hosted({n: data for n, data in site_files.items() if "manifest" not in n}) as url:
        player = visit(url=url)
        wait_for_offline_copy(player)
    player.page.context.set_offline(True)
    player.reload()
    player.win()
    player.page.goto(url + "guide.html")
    expect(player.page.get_by_text("Donald Knuth")).to_be_visible()
    console.clear()


def test_a_folder_served_without_its_slash_names_that_cause_first(visit, host, console):
    player = visit(url=host[1], ready=False)
    player.page.goto(host[1].rstrip("/"))
    player.is_told("could not be loaded")
    assert "must end in a slash" in player["notice"].inner_text().strip().splitlines()[0]
    console.clear()


def test_an_app_installed_from_index_html_starts_there(visit, site_files):
    with hosted(site_files, has_index=False) as url:
        page = visit(url=url + "index.html", locale="ru").page
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["manifest"]["startUrl"] == url + "index.html"
    assert '"lang":"ru"' in found["data"]
