"""The dodging code."""

import random
from collections import Counter

import pytest

from codebreaker.core.rules.board import feedback
from tests.features.learn.pupil import best_guess, codes_fitting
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
    tab.press(*[f"review.unfold {n}" for n in range(1, 6)])
    assert (len(tab.all("review-row")), "luck" in tab.page.lower()) == (5, False)
    other = World().open()
    other.import_file(tab.export_file())
    assert list(other.state.summary.modes) == ["dodger"]
