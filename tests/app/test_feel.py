"""What a newcomer is told, what a result says, and the settings that go with them."""

import random
import re

import pytest

from codebreaker.core.rules.modes import CLASSIC
from tests.samples import all_codes, entry, slow_candidates, slow_pegs
from tests.stand_in.player import offered_actions
from tests.stand_in.tab import World

CODES = all_codes(4, 6)


def number_before(words, text):
    found = re.search(rf"(\d+) {words}", text)
    return int(found[1]) if found else 0


@pytest.mark.parametrize("seed", range(20))
def test_the_pegs_in_words_are_the_rows_own(seed):
    secret, *guesses = random.Random(seed).sample(CODES, 6)
    tab = World().open(secret=secret)
    for number, guess in enumerate(guesses, 1):
        tab.guess(guess)
        said, pegs = tab.one("legend")["text"], slow_pegs(secret, guess)
        placed = number_before(r"symbols? \w+ in", said)
        assert (placed, number_before(r"symbols? \w+ right", said)) == pegs
        assert ("none of these symbols" in said) == (pegs == (0, 0))
        assert ("not say which" in said) == (pegs not in [(0, 0), (0, 4)])
        tab.press(f"explain {number}")
        assert tab.notice.replace(" ", "") == f"Row {number}. {said}".replace(" ", "")


def test_pegs_that_are_all_hollow_leave_no_doubt_about_which_symbols(tab):
    tab.guess("4321")
    assert tab.one("legend")["text"] == "4 symbols are right, but in other places."


def test_the_words_retire_after_three_games_and_stay_within_reach(tab):
    for _ in range(3):
        tab.miss()
        assert "not say which" in tab.one("legend")["text"]
        tab.win()
        tab.play_on()
    tab.miss()
    assert not tab.all("legend")
    tab.press("settings.set explain")
    assert "not say which" in tab.one("legend")["text"]


def test_a_newcomer_can_turn_the_words_off(tab):
    tab.guess("1122")
    tab.click("open-settings")
    assert tab.one("set-explain")["aria-checked"] == "true"
    tab.click("set-explain")
    tab.to_board()
    assert tab.reload().all("legend") == []


def test_a_first_visit_has_symbols_erase_and_check(world):
    tab = world.open()
    names = {action.split()[0] for action in offered_actions(tab)}
    assert names == {"screen", "mode", "cell", "symbol", "erase", "check", "learn.open", "pause"}
    assert ("hidden" in tab.one("pause"), "in another place" in tab.one("legend")["text"]) == (
        True,
        True,
    )
    tab.type("1")
    assert all(map(tab.all, ["undo", "notes", "help"]))
    assert (tab.all("redo"), "hidden" in tab.one("pause")) == ([], False)
    tab.click("undo", "redo")
    assert (tab.game.draft, tab.all("redo")) == ("1...", [])


def test_the_counter_shows_what_the_last_guess_did(tab):
    tab.guess("1122")
    assert tab.having("id", "counter")[0]["text"] == "1,296 → 208 codes leftGuess 2 of 10"


@pytest.mark.parametrize("seed", range(30))
def test_what_a_result_says_is_so(seed):
    choose, world = random.Random(seed), World()
    secret, *guesses = choose.sample(CODES, choose.randint(2, 10))
    tab, seconds, wins = world.open(secret=secret), choose.choice([0, 4, 90, 250]), seed % 3 > 0
    tab.import_games([entry(guesses=["1111"] * 4 + ["1123"], seconds=100)])  # 800 points
    tab.guess(*guesses)
    for _ in range(seconds // 4):
        world.sleep(4)
        tab.send("tick")
    tab.win() if wins else tab.press("new", "give-up")
    said, score = tab.having("id", "result")[0]["text"], tab.value("score")
    if not wins:
        left = len(slow_candidates(CODES, [(one, slow_pegs(secret, one)) for one in guesses]))
        assert ("Solution" in said, "short of" in said) == (left == 1, False)
        assert (score, "rank" in tab.one("result")) == (0, False)
        return
    assert score == CLASSIC.score(len(guesses) + 1, seconds // 4 * 4)
    gaps = number_before("short of Expert", said), number_before("short of Pro", said)
    assert gaps == (max(0, 650 - score), 930 - score if 650 <= score <= 800 else 0)
    assert ("New personal best" in said) == (score > 800)
    rank = "pro" if score >= 930 else "expert" if score >= 650 else None
    assert tab.one("result").get("rank") == rank
    assert said.startswith(f"Cracked in {len(guesses) + 1} guesses{score:,} points in")


def test_what_only_play_needs_goes_at_the_end(tab):
    tab.win()
    assert all("hidden" in tab.having("id", name)[0] for name in ("pause", "counter"))


def test_a_hidden_clock_scores_the_same(world, tab):
    tab.press("settings.set clock")
    tab.type("1")
    world.wait(5)
    assert "hidden" in tab.one("clock")
    tab.win()
    assert tab.value("score") == 1295


def test_a_win_vibrates_unless_that_is_turned_off(tab):
    for _ in range(2):
        tab.win()
        tab.press("settings.set vibration")
        tab.play_on()
    assert [effect["type"] for effect in tab.effects].count("vibrate") == 1


def test_an_import_error_names_its_field_in_russian(world):
    tab = world.open(language="ru")
    for field in ("secret", "guesses", "seconds", "finished", "mode", "id"):
        tab.import_games([entry(**{field: None})])
        assert "ошибка" in tab.notice
        assert not re.search("[a-z]", tab.notice)
