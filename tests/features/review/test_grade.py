"""The grade on the result card."""

import re

import pytest

import codebreaker
from tests.coach.pricing import rows_of
from tests.samples import daily_entry
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World


@pytest.fixture
def tab(world):
    world.grades = True
    return world.open("3456")


@pytest.mark.slow
def test_the_result_gets_an_accuracy_a_mark_for_each_row_and_a_takeaway(tab):
    tab.guess("1111", "2222", "3344", "3456")
    assert [mark["verdict"] for mark in tab.all("verdict")] == ["weak", "weak", "good", "good"]
    assert (tab.value("accuracy"), tab.one("takeaway")["row"]) == (77, "2")
    assert "Mix your symbols" in tab.announced[-1]
    tab.click("open-history", "open-play")
    assert tab.reload().value("accuracy") == 77
    assert_micropython_agrees(tab)


def test_a_loss_offers_an_easier_board_and_giving_up_has_no_accuracy(tab):
    tab.guess("1123")
    tab.click("new-game", "confirm")
    assert (tab.all("accuracy"), "No mistakes" in tab.one("takeaway")["text"]) == ([], True)
    tab.click("easier")
    assert tab.one("board")["board"] == "3x4"


def test_only_the_last_pegs_settling_the_code_is_no_blame(world):
    tab = world.open("1113")
    tab.guess(*["1111"] * 6, "1114", "1115", "1116", "1112")
    assert "Only your last pegs settled the code" in tab.page


def test_a_perfect_game_a_best_and_a_streak_are_moments_and_sound_is_off_at_first(world):
    world.grades = True
    tab = world.open("1123")
    tab.guess("1123")
    assert re.findall('moment">(.*?)<', tab.page) == ["New personal best", "Perfect game"]
    assert not [effect for effect in tab.effects if effect["type"] == "sound"]
    tab.import_games([daily_entry("2026-12-24")])
    tab.press("settings.set sound", "mode daily")
    tab.guess("1111", "1123")
    assert "2 days in a row" in tab.page
    assert len([effect for effect in tab.effects if effect["type"] == "sound"]) == 3


def test_help_earns_no_rank_accuracy_mark_or_praise(tab):
    while not tab.game.finished:
        tab.press("hint.ask", "hint.use", "check")
    assert tab.value("score") >= 930
    assert (tab.all("accuracy"), tab.all("verdict")) == ([], [])
    tab.click("share")
    assert not re.search(r"\bPro\b|Expert|Perfect|personal best|No mistakes", tab.page)
    assert "not graded" in tab.one("takeaway")["text"]


def test_only_the_guesses_before_help_are_marked_and_no_rank_is_held_out(tab):
    tab.guess("1123", "1123")
    tab.press("hint.ask")
    tab.guess("1111", "2222", "1111", "2222", "3456")
    assert [mark["verdict"] for mark in tab.all("verdict")] == ["best", "wasted"]
    assert (tab.one("takeaway")["row"], tab.one("takeaway")["habit"]) == ("2", "wasted")
    assert "short of" not in tab.page


@pytest.mark.parametrize("helped", ["", "sender", "friend"])
def test_of_two_players_only_one_who_had_no_help_has_an_accuracy(tab, helped):
    tab.press(*["hint.ask"] * (helped == "sender"))
    tab.guess("1123", "3456")
    tab.click("share")
    world = World()
    world.grades = True
    friend = world.open(link="#" + tab.one("share-text")["text"].rpartition("#")[2])
    friend.press(*["hint.ask"] * (helped == "friend"))
    friend.guess("1111", "1111", "3456")
    theirs, ours = (
        codebreaker.review(rows_of("3456", guesses)).accuracy
        for guesses in (["1123", "3456"], ["1111", "1111", "3456"])
    )
    shown = [int(one["value"]) for one in friend.all("player-accuracy")]
    assert shown == {"": [ours, theirs], "sender": [ours], "friend": [theirs]}[helped]


def test_a_worker_that_fails_says_so(tab):
    tab.guess("3456")
    tab.play_on()
    tab.offline = True
    tab.win()
    assert "no grade yet" in tab.page
