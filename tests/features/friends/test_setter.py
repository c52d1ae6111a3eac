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
        tab.click("open-friends", "resume-" + code, "mode-classic")
        tab.click("open-boards", "resume-guest:" + code)
        tab.guess(ending)
        if not tab.game.finished:
            tab.click("new-game", "confirm")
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
        assert "2 guesses" in one.one("reply-item")["text"]


def reply_to(link, *guesses):
    friend = World(seed=len(guesses)).open(link=link)
    friend.guess(*guesses)
    return link_of(friend)


def test_every_reply_is_kept_listed_and_opens_its_own_board(tab):
    link = link_of(cover(tab))
    games = [["1122", "6152"], ["3344", "1122", "6152"]]
    for reply in [reply_to(link, *guesses) for guesses in games] * 2:
        tab.follow(reply)
    moved = World(seed=5).open()
    moved.follow(reply_to(link, "6152"))
    moved.import_file(tab.export_file())
    for one, expected in ((tab.reload(), games), (moved, [["6152"], *games])):
        for guesses in expected:
            one.follow("#friends")
            items = {int(item["value"]): item for item in one.all("reply-item")}
            assert (len(one.all("reply-item")), sorted(items)) == (
                len(expected),
                [*map(len, expected)],
            )
            one.press(items[len(guesses)]["do"])
            assert [row["code"] for row in one.all("friend-row")] == guesses


def test_a_reply_shows_the_friends_board_where_its_code_is_unknown(tab):
    link = link_of(cover(tab))
    tab.click("open-friends", "forget-" + link.partition("=")[2])
    for one in (tab, World(seed=7).open()):
        one.follow(reply_to(link, "1122", "6152"))
        assert [row["code"] for row in one.reload().all("friend-row")] == ["1122", "6152"]


def test_a_code_whose_sharing_was_cancelled_waits_for_nothing(tab):
    tab.share_outcome = "cancelled"
    cover(tab).click("share", "open-friends")
    assert tab.all("waiting-item") + tab.all("open-item") == []
    tab.click("set-code", "hand-over")
    assert tab.game.secret == "6152"


def _visit_settings(tab):
    tab.click("open-settings")
    tab.to_board()


def _hide(tab):
    tab.set_visible(False)
    tab.set_visible(True)


@pytest.mark.parametrize("leave", [lambda tab: tab.reload(), _visit_settings, _hide])
@pytest.mark.parametrize("typed", ["615", "6152"])
@pytest.mark.parametrize("way_in", [["set-code"], ["open-match", "start-match"]])
def test_no_secret_is_on_show_when_its_board_comes_back(tab, way_in, typed, leave):
    tab.click("open-friends", *way_in)
    tab.type(typed)
    tab = leave(tab) or tab
    tab.key("z")
    assert [row["code"] for row in tab.all("draft")] in ([], ["...."])
    if (way_in, typed) == (["set-code"], "6152"):
        tab.click("hand-over")
        assert tab.game.secret == typed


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
