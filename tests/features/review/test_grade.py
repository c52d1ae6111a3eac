"""The grade on the result card."""

import re

import pytest

from tests.samples import daily_entry
from tests.stand_in.interpreters import assert_micropython_agrees


@pytest.fixture
def tab(world):
    world.grades = True
    return world.open("3456")


@pytest.mark.slow
def test_a_win_gets_a_mark_for_each_row_and_praise_that_a_reload_keeps(tab):
    tab.guess("1111", "2222", "3344", "3456")
    assert [mark["verdict"] for mark in tab.all("verdict")] == ["weak", "weak", "good", "good"]
    said = tab.one("praise")["text"]
    assert (tab.announced[-1], tab.all("accuracy"), tab.all("takeaway")) == (said, [], [])
    assert tab.reload().one("praise")["text"] == said
    assert_micropython_agrees(tab)


def test_a_loss_says_where_it_went_and_has_no_praise(tab):
    tab.guess("1123", "1123")
    tab.click("new-game", "confirm")
    assert (tab.one("takeaway")["text"], tab.all("praise")) == ("Guess 2. This repeats row 1.", [])


def test_a_best_and_a_streak_are_named_and_sound_is_off_at_first(world):
    world.grades = True
    tab = world.open("1123")
    tab.guess("1123")
    assert "New personal best" in tab.page
    assert not [effect for effect in tab.effects if effect["type"] == "sound"]
    tab.import_games([daily_entry("2026-12-24")])
    tab.press("settings.set sound", "mode daily")
    tab.guess("1111", "1123")
    assert "2-day streak" in tab.page
    assert len([effect for effect in tab.effects if effect["type"] == "sound"]) == 3


def test_help_earns_no_rank_accuracy_mark_or_praise(tab):
    while not tab.game.finished:
        tab.press("hint.ask", "hint.use", "check")
    assert tab.value("score") >= 930
    assert (tab.all("praise"), tab.all("verdict")) == ([], [])
    tab.click("share")
    assert not re.search(r"\bPro\b|Expert|Perfect|personal best|No mistakes", tab.page)
    assert "not graded" in tab.one("takeaway")["text"]


def test_only_a_guess_before_help_is_blamed_and_no_rank_is_held_out(tab):
    tab.guess("1123", "1123")
    tab.press("hint.ask")
    tab.guess("1111", "2222", "1111", "2222", "3456")
    assert ["lit" in row["class"] for row in tab.all("row")] == [False, True] + [False] * 5
    assert (tab.one("takeaway")["row"], tab.one("takeaway")["habit"]) == ("2", "wasted")
    assert "short of" not in tab.page


def test_a_worker_that_fails_says_so(tab):
    tab.guess("3456")
    tab.play_on()
    tab.offline = True
    tab.win()
    assert "no grade yet" in tab.page
