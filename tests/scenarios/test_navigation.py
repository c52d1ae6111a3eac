"""Home, the dock and the pause sheet, and what Back does with each."""

import pytest


@pytest.mark.parametrize("opener", ["help", "pause"])
def test_back_closes_a_hint_or_the_pause_sheet(start, opener):
    player = start("1234")
    player.click("mode-classic", "open-home", "mode-classic")
    player.guess("1122")
    player.click(opener)
    player.counts("help-cost" if opener == "help" else "resume", 1)
    player.back()
    player.counts("help-cost", 0)
    player.sees("board", status="playing")
    player.back()
    player.sees("screen", name="home")


def test_a_dock_that_was_closed_leaves_back_nothing_to_do(start):
    player = start("1234", link="#home")
    player.click("mode-classic")
    player.guess("1122")
    player.click("help", "close-hint", "help")
    player.guess("3344")
    player.counts("help-cost", 0)
    player.wait(0.2)
    player.click("open-home")
    player.sees("screen", name="home")


def test_back_leads_from_a_puzzle_to_where_the_player_came_from(start):
    player = start(link="#daily")
    player.guess("1123")
    player.click("next")
    player.sees("board", mode="puzzle")
    player.back()
    player.sees("board", mode="daily", status="won")


def test_the_rules_are_one_tap_from_the_pause_sheet(start):
    player = start("1234")
    player.guess("1122")
    player.click("pause", "open-guide")
    player.sees("screen", name="guide")
    player.click("close", "pause")
    player.sees("board", status="playing")


def test_back_closes_the_notes_and_goes_back_after_a_reload_in_a_question(world):
    tab = world.open("1234", link="#home")
    tab.click("mode-classic")
    tab.guess("1122")
    tab.click("notes")
    tab.go(-1)
    assert (tab.screen, tab.all("dock")) == ("board", [])
    tab.click("notes", "new-game")
    tab = tab.reload()
    tab.go(-1)
    assert tab.screen == "home"


def test_home_is_gone_back_to_so_that_back_never_circles(world):
    tab = world.open()
    tab.click("open-learn", "open-guide", "open-friends", "set-code", "open-home")
    assert (tab.screen, tab.at) == ("home", 1)


def test_more_remembers_its_board_and_lists_every_unfinished_game(start):
    player = start(link="#board=6x7")
    player.guess("112233")
    player.follow("#daily=2026-12-20")
    player.guess("1111")
    player.click("mode-classic", "open-boards")
    player.sees("chosen-board", board="6x7")
    player.counts("resume-2026-12-20", 1)
    player.click("resume-6x7")
    player.sees("row", code="112233")


def test_enter_resumes(start):
    player = start("1234")
    player.type("6454p")
    player.press("Enter")
    player.sees("draft", code="6454")


def test_a_mode_tapped_while_a_saved_game_loads_opens(tab):
    tab.guess("1122")
    tab = tab.reload()
    tab.press("symbol 1", "mode hard", early=True)
    assert (tab.one("board")["mode"], tab.one("draft")["code"]) == ("hard", ".....")
