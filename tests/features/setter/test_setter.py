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
    tab.click("hand-over")
    tab.key("z")
    assert "challenge" in tab.announced[-1]
    for move in (0, -1, -1, 1, 1):
        tab.go(move)
        pages += [tab.page, *[entry["link"] for entry in tab.entries]]
    again = world.open()
    again.press("play setter")
    assert again.one("draft")["code"] == "...."
    assert [page for page in [*pages, again.page] if "6152" in page] == []
    tab.guess("6152")
    assert tab.one("board")["status"] == "won"


def test_a_code_that_is_set_again_is_a_new_challenge(tab):
    friend = World(seed=1).open()
    for _ in range(2):
        friend.follow(link_of(cover(tab)))
        assert (friend.all("row"), "6152" in friend.page) == ([], False)
        friend.guess("6152")
    assert [game.get("duplicate") for game in friend.export_games()] == [None, None]


def test_a_handed_over_code_is_never_lost_shows_no_sign_and_counts_nowhere(world, tab):
    greetings = set()
    for ending in ("6152", "1111"):
        cover(tab).click("hand-over")
        greetings.add(tab.one("board")["text"])
        code = tab.game.slot.name
        tab.click("new-game", "open-friends", "resume-" + code, "mode-classic")
        tab.click("open-boards", "resume-guest:" + code)
        tab.guess(ending)
        if not tab.game.finished:
            tab.click("new-game", "new-game")
        assert tab.one("secret")["code"] == "6152"
    assert (len(greetings), world.under("record"), tab.state.summary.played) == (1, {}, 0)


def test_the_setter_reads_the_reply_even_after_a_move(tab):
    friend = World(seed=1).open(link=link_of(cover(tab)))
    friend.guess("1122", "6152")
    moved = World(seed=2).open(link="#history")
    moved.import_file(tab.export_file())
    for one in (tab, moved):
        one.follow("#friends")
        assert (len(one.all("waiting-item")), one.all("open-item")) == (1, [])
        one.follow(link_of(friend))
        assert [row["code"] for row in one.reload().all("friend-row")] == ["1122", "6152"]
        one.follow("#friends")
        assert (one.all("waiting-item"), one.export_games()) == ([], [])
        assert "2 guesses" in one.one("answered-item")["text"]


def test_the_setters_own_link_counts_as_assisted(tab):
    tab.follow(link_of(cover(tab)))
    assert "You set this code" in tab.one("board")["text"]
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
