"""The two menus, whose marked buttons say where the player is."""

import pytest

from tests.stand_in.tab import World

MENUS = ["play", "learn", "friends", "history", "settings", "boards"]
BUTTONS = [f"open-{n}" for n in MENUS] + [
    f"mode-{n}" for n in ("classic", "hard", "daily", "puzzle")
]


@pytest.mark.parametrize(
    ("taps", "marked"),
    [
        ("", "open-play mode-classic"),
        ("mode-puzzle", "open-play mode-puzzle"),
        ("mode-daily past-dailies", "open-play mode-daily"),
        ("open-boards board-3x4", "open-play open-boards"),
        ("open-boards open-solver", "open-play open-boards"),
        ("open-learn open-guide", "open-learn"),
        ("open-learn open-guide close", "open-learn"),
        ("open-friends set-code", "open-friends"),
        ("open-friends set-code open-play", "open-play mode-classic"),
        ("open-history", "open-history"),
        ("mode-hard open-settings open-play", "open-play mode-hard"),
    ],
)
def test_what_is_marked_is_where_the_player_is(taps, marked):
    tab = World().open()
    tab.click(*taps.split())
    assert [one for one in BUTTONS if tab.one(one)["aria-pressed"] == "true"] == marked.split()
    assert all(tab.one(one)["text"] for one in BUTTONS)


def test_more_remembers_its_board_and_lists_every_unfinished_game(start):
    player = start(link="#board=6x7")
    player.guess("112233")
    player.click("mode-daily")
    player.guess("1111")
    player.click("mode-classic", "open-boards")
    player.sees("chosen-board", board="6x7")
    player.counts("resume-2026-12-25", 1)
    player.click("resume-6x7")
    player.sees("row", code="112233")


def test_enter_resumes_and_an_arrow_keeps_the_swap(start):
    player = start("1234")
    player.guess("1111")
    player.type("6454p")
    player.press("Enter", "s", "ArrowRight", "2")
    player.sees("draft", code="4654")


def test_a_mode_tapped_while_a_saved_game_loads_opens(tab):
    tab.guess("1122")
    tab = tab.reload()
    tab.press("symbol 1", "mode hard", early=True)
    assert (tab.one("board")["mode"], tab.one("draft")["code"]) == ("hard", ".....")
