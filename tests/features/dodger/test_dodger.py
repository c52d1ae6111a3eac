"""The dodging code."""

import random
import re
from collections import Counter

import pytest

from codebreaker.core.rules.board import feedback
from tests.features.learn.pupil import best_guess, codes_fitting
from tests.samples import entry
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World


@pytest.mark.parametrize("seed", range(4))
def test_each_guess_gets_the_pegs_that_leave_most_and_wins_only_when_cornered(seed):
    tab, choose, left = (
        World(seed=seed).open(link="#dodger"),
        random.Random(seed),
        codes_fitting([], 4, 6),
    )
    while not tab.game.finished:
        guess, before = choose.choice(left), tab.game.rows
        tab.guess(guess)
        tab = tab.reload()
        sizes = Counter(feedback(code, guess) for code in left)
        assert (tab.game.rows[:-1], tab.game.won) == (before, len(left) == 1)
        left = codes_fitting(tab.game.rows, 4, 6)
        assert len(left) == max(sizes.values())


def test_ties_fall_either_way():
    tabs = [World(seed=seed).open(link="#dodger") for seed in range(12)]
    for tab in tabs:
        tab.guess("1122")
    assert {tab.game.rows[0][1] for tab in tabs} == {(0, 0), (0, 1), (1, 0)}


@pytest.mark.slow
def test_five_guesses_do_and_the_game_has_its_own_statistics_and_no_luck(world):
    tab = world.open(link="#dodger")
    while not tab.game.finished:
        tab.guess(best_guess(tab.game.rows, 4, 6))
    assert (tab.one("board")["mode"], len(tab.game.guesses)) == ("dodger", 5)
    tab.click("share")
    assert tab.one("share-text")["text"].endswith("/#dodger")
    tab.click("open-review")
    assert (len(tab.all("review-row")), "luck" in tab.page.lower()) == (5, False)
    other = World().open()
    other.import_file(tab.export_file())
    assert list(other.state.summary.modes) == ["dodger"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("opening", ["1122", "1234"])
def test_following_the_hints_wins_in_five(opening, seed):
    tab = World(seed=seed).open(link="#dodger")
    tab.guess(opening)
    while not tab.game.finished:
        tab.click("hint")
        assert re.search("win by guess 5,|only code left", tab.one("hint-guess")["text"])
        tab.click("use-hint", "check")
    assert (tab.game.won, len(tab.game.guesses)) == (True, 5)


def test_a_win_in_five_is_perfect_and_has_no_prices(tab):
    guesses = ["1122", "2344", "3516", "1461", "5531"]
    tab.import_games([entry(mode="dodger", kind="dodger", secret="5531", guesses=guesses)])
    tab.follow("#review=k3x9")
    assert "nobody can do it in fewer" in tab.one("takeaway")["text"]
    assert (tab.all("accuracy"), tab.all("retry"), "cost" in tab.page) == ([], [], False)
    tab.follow("#history")
    assert not tab.all("progress-trend") + tab.all("progress-empty") + tab.all("mistake")


@pytest.mark.slow
def test_the_result_and_the_review_name_the_guess_that_lost_five(world):
    world.grades = True
    tab = world.open(link="#dodger")
    tab.guess("1122", "1122")
    while not tab.game.finished:
        tab.press("hint.ask", "hint.use", "check")
    assert (tab.one("takeaway")["row"], tab.all("accuracy"), tab.all("verdict")) == ("2", [], [])
    tab.click("open-review")
    assert tab.one("takeaway")["row"] == "2"
    assert tab.one("better")["code"] == tab.all("review-row")[1]["better"]
    assert_micropython_agrees(tab)
