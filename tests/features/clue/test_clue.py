"""Asking for clues in a game, and marking them."""

import pytest

from codebreaker.core.rules.board import Board
from tests.coach.games import game
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World


def fact(tab):
    return tab.one("clue-fact")["fact"]


def test_the_first_clue_names_its_fact_lights_its_row_and_assists_the_game(tab):
    assert not tab.all("clue")
    tab.press("clue.next")
    tab.guess("1122", "5566")
    assert not tab.game.assisted
    tab.click("clue")
    shown = tab.one("clue-fact")
    assert (shown["fact"], shown["rows"], shown["reason"]) == ("count 56:0", "2", "no-pegs")
    assert ["lit" in row["class"] for row in tab.all("row")] == [False, True]
    assert tab.announced[-1].endswith("So the code has no stars or crosses.")
    assert tab.announced[-1] in shown["text"]
    assert "counts as assisted" in shown["text"]
    assert tab.reload().game.assisted


def test_a_tap_marks_the_clue_and_keeps_the_players_own_marks(tab):
    tab.guess("5566", "2141")
    tab.press("tool cross", "cell 3", "symbol 1")
    tab.click("clue", "mark-clue")
    assert (tab.game.crossed, tab.all("mark-clue")) == ("56", [])
    tab.click("clue", "mark-clue")
    assert tab.reload().game.marks == ("2", "1", "14", "1")


def test_no_clue_comes_twice_however_quick_the_taps_or_after_a_reload(tab):
    tab.guess("2141")
    facts = []
    for _ in range(3):
        tab.press("clue.next", isDoubleTap=True)
        facts.append(fact(tab))
    tab = tab.reload()
    tab.click("clue")
    assert [*facts, fact(tab)] == ["cell 1:13456", "cell 2:23456", "cell 3:12356", "cell 4:23456"]


def test_a_press_while_a_clue_is_on_its_way_neither_cancels_nor_skips_it(tab):
    tab.guess("5566")
    tab.held = ("later",)
    tab.press("clue.next")
    waiting = tab.state.awaited
    tab.press("clue.next", isDoubleTap=True)
    assert (tab.state.awaited, tab.state.active.thinking) == (waiting, "clue")
    tab.held = ()
    tab.send("reply", ticket=waiting[-1][1], answer=None)
    assert fact(tab) == "count 56:0"


def test_a_clue_that_comes_in_a_pause_is_not_spent(tab):
    tab.guess("5566")
    tab.held = ("later",)
    tab.press("clue.next", "pause")
    tab.held = ()
    tab.send("reply", ticket=tab.state.awaited[-1][1], answer=None)
    assert (tab.game.clues, tab.game.assisted, tab.state.active.thinking) == ((), False, "")


def test_when_nothing_follows_it_says_what_to_find_out_and_can_mark_all(tab):
    tab.guess("5566")
    tab.click("clue", "clue")
    assert not tab.all("clue-fact")
    assert "Let your next guess find out whether the" in tab.one("clue-outlook")["text"]
    tab.click("mark-clue", "close-clue")
    assert (tab.game.crossed, tab.all("clue-outlook")) == ("56", [])
    tab.guess(*["5566"] * 8)
    tab.click("clue")
    assert "This is your last guess" in tab.one("clue-outlook")["text"]


@pytest.mark.parametrize(
    ("secret", "heading", "style"),
    [
        ("1590", "2 cells hold:", "together"),
        ("1562", "Not in the code", "struck"),
        ("1569", "1 cell holds:", "allowed"),
    ],
)
def test_a_count_of_several_symbols_is_headed_by_its_cells(world, secret, heading, style):
    tab = world.open(secret, "4x10-unique")
    tab.guess("1234", "5678")
    tab.click("clue")
    while tab.one("clue-fact")["reason"] != "add-up":
        tab.click("clue")
    assert f'{heading} <span class="{style}">' in tab.page
    assert "×" not in tab.one("clue-fact")["text"]


def test_todays_daily_has_no_clue(tab):
    tab.press("mode daily")
    tab.guess("5566")
    tab.press("clue.next")
    assert (tab.all("clue"), tab.all("clue-fact"), tab.game.assisted) == ([], [], False)


@pytest.mark.parametrize(("name", "games"), [("4x6", 12), ("4x6-unique", 4), ("4x10-unique", 2)])
def test_marking_every_clue_leaves_exactly_what_the_rows_allow(name, games):
    board = Board.parse(name)
    codes = [board.code_at(index) for index in range(board.size)]
    for seed in range(games):
        secret = codes[seed * 97 % board.size]
        tab = World().open(secret, None if name == "4x6" else name)
        tab.guess(*[guess for guess, _ in game(board, seed)[:4] if guess != secret])
        tab.press("clue.next", "clue.mark")
        while tab.state.active.advice.result.clue:
            tab.press("clue.next", "clue.mark")
        fitting = [code for code in codes if not tab.game.rows_against(code)]
        for cell, struck in enumerate(tab.game.marks or [""] * board.cells):
            left = set(board.digits) - set(struck + tab.game.crossed)
            assert left == {code[cell] for code in fitting}


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = world.open("6215", language="ru")
    tab.guess("1122", "1344", "3526")
    for _ in range(9):
        tab.press("clue.next", "clue.mark")
    assert_micropython_agrees(tab)
