"""Setting a code for someone."""

import json

import pytest

from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World


def cover(tab, secret="6152"):
    tab.click("open-friends", "set-code")
    tab.guess(secret)
    return tab


def link_of(tab):
    tab.click("share")
    return tab.one("share-text")["text"].splitlines()[-1].removeprefix("http://host/")


def test_the_link_opens_the_secret_on_the_chosen_board(tab):
    tab.click("open-friends", "set-code", "change-board", "choose-symbols-10", "choose-repeats")
    tab.click("use-board", "symbol-0", "symbol-0", "symbol-7", "check")
    assert tab.notice == "Fill 1 more cell first."
    tab.click("symbol-9", "check")
    assert "No repeats" in tab.notice
    tab.click("cell-2", "symbol-4", "check")
    friend = World().open(link=link_of(tab.reload()))
    assert friend.one("board")["board"] == "4x10-unique"
    friend.guess("0479")
    assert (friend.one("board")["status"], friend.export_games()[0]["kind"]) == ("won", "challenge")


def test_once_handed_over_the_secret_is_out_of_reach(world, tab):
    cover(tab).key("z")
    pages = [tab.page]
    code = link_of(tab).partition("=")[2]
    tab.click("hand-over")
    tab.key("z")
    assert "challenge" in tab.announced[-1]
    for move in (0, -1, -1, 1, 1):
        tab.go(move)
        pages += [tab.page, *[entry["link"] for entry in tab.entries]]
    again = world.open()
    again.press("play setter")
    assert again.one("draft")["code"] == "...."
    assert [page for page in [*pages, again.page] if "6152" in page or code in page] == []
    tab.guess("6152")
    (result,) = tab.export_games()
    assert (result["kind"], "assisted" in result) == ("challenge", False)


@pytest.mark.parametrize("first", ["unfinished", "finished", "imported"])
def test_a_secret_played_here_before_comes_as_a_fresh_replay(tab, first):
    cover(tab).click("hand-over")
    tab.guess("1111" if first == "unfinished" else "6152")
    if first == "imported":
        games, tab = tab.export_games(), World().open()
        tab.import_games(games)
    kept = tab.world.under("record") | tab.world.under("game:challenge")
    for _ in range(2):
        cover(tab).click("hand-over")
        assert (tab.game.slot.kind, tab.all("row")) == ("replay", [])
        tab.guess("6152")
        assert tab.one("board")["status"] == "won"
    assert tab.world.under("record") | tab.world.under("game:challenge") == kept


def test_the_setters_own_link_counts_as_assisted(tab):
    tab.follow(link_of(cover(tab)))
    tab.guess("6152")
    assert tab.export_games()[0]["assisted"]


def test_a_damaged_code_is_set_aside(world, tab):
    key = "codebreaker:game:setter:classic"
    cover(tab).kill()
    world.disk[key] = json.dumps(json.loads(world.disk[key]) | {"note": "HLFP-JPFZ"})
    tab = world.open()
    assert ("set aside" in tab.notice, tab.one("draft")["code"]) == (True, "....")


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = cover(world.open(language="ru"))
    tab.click("new-game")
    tab.guess("1234")
    tab.click("share", "hand-over")
    tab.guess("1234")
    assert_micropython_agrees(tab)
