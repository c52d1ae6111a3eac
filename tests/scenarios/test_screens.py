"""Addresses, Back, and each tab's own place."""

import pytest

from tests.samples import entry


def test_back_undoes_one_step_each_time(start):
    player = start("1234")
    player.guess("1122")
    player.click("new-game")
    player.back()
    player.counts("cancel", 0)
    player.back()
    player.sees("board", status="playing")
    player.guess("1234")
    player.click("open-history")
    player.counts("history-item", 1)
    player.click("open-review")
    player.sees("screen", name="review")
    for name in ("history", "home", "board"):
        player.back()
        player.sees("screen", name=name)
    player.click("open-calendar", "day-2026-12-20")
    player.sees("board", mode="daily")
    player.back()
    player.sees("screen", name="calendar")
    player.forward()
    player.sees("board", mode="daily")
    player.back()
    player.reload()
    player.sees("screen", name="calendar")
    for name in ("home", "board"):
        player.back()
        player.sees("screen", name=name)
    player.sees("board", mode="classic", status="won")


def test_each_address_opens_its_screen(start):
    player = start(link="#Settings.")
    player.import_games([entry(id="игра №1/#%")])
    player.click("close")
    player.sees("screen", name="board")
    for name in ("home", "calendar", "guide", "settings", "history"):
        player.follow("#" + name)
        player.sees("screen", name=name)
    player.follow("#review=%D0%B8%D0%B3%D1%80%D0%B0%20%E2%84%961%2F%23%25")
    player.counts("review-row", 2)
    player.reload()
    player.counts("review-row", 2)
    player.follow("#daily")
    player.sees("board", mode="daily")
    player.follow("#board=5x8")
    player.sees("board", mode="hard", board="5x8")


@pytest.mark.parametrize("link", ["#nothing", "#review=gone", "#history=2", "#board=x", "#%ff"])
def test_an_address_that_names_nothing_opens_the_board_with_a_notice(start, link):
    player = start("1234", link=link)
    player.sees("screen", name="board")
    player.is_told("")
    player.guess("1234")
    player.sees("board", status="won")


def test_a_tab_reloads_to_its_own_game(start):
    one = start("1234")
    other = one.another_tab()
    other.click("mode-hard")
    other.guess("12345")
    one.reload()
    one.sees("board", mode="classic")
