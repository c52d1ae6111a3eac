"""Going back to a guess, and the player's mistakes among the puzzles."""

import random

import pytest

import codebreaker
from codebreaker.core.features.shared.price_cache import parse_price_cache
from tests.samples import all_codes, entry, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

ID = "a game: №1 <b>"
GAME = entry(id=ID, secret="3456", guesses=["1123", "1111", "4455", "3456"])


def rows_of(secret, guesses):
    return [(guess, slow_pegs(secret, guess)) for guess in guesses]


def retrying(turn, game=GAME, **options):
    tab = World().open("1234", **options)
    tab.import_games([game])
    tab.press(f"screen review={game['id']}")
    tab.press(f"play retry:{turn}:{game['id']}", scroll=300)
    return tab


def lasting(world):
    ignored = ("codebreaker:game:retry:", "codebreaker:place", "codebreaker:progress")
    return {key: text for key, text in world.disk.items() if not key.startswith(ignored)}


def test_the_position_opens_with_its_earlier_rows_and_an_empty_one():
    tab = retrying(3)
    assert (tab.screen, tab.one("board")["mode"]) == ("board", "puzzle")
    assert [row["code"] for row in tab.all("row")] == ["1123", "1111"]
    assert tab.one("draft")["code"] == "...."
    assert tab.one("retry-first")["code"] == "4455"
    assert not tab.all("retry-cost")


def test_each_guess_tried_gets_the_librarys_price_and_a_true_comparison():
    choose, codes = random.Random(3), all_codes(4, 6)
    for number in range(8):
        secret, *guesses = choose.sample(codes, 5)
        turn = 3 + number % 2
        tab = retrying(turn, entry(secret=secret, guesses=guesses))
        rows = rows_of(secret, guesses[: turn - 1])
        first = codebreaker.price(guesses[turn - 1], rows)
        for guess in [*choose.sample(codes, 2), first.better, guesses[0]]:
            tab.guess(guess)
            price, shown = codebreaker.price(guess, rows), tab.one("retry-cost")
            assert float(shown["value"]) == pytest.approx(float(price.cost), abs=0.00051)
            assert shown["verdict"] == price.verdict
            said = tab.one("retry-words")["text"]
            assert "better than" not in said or price.cost < first.cost
            assert "worse than" not in said or price.cost > first.cost
            assert "same price" not in said or abs(price.cost - first.cost) < 0.015
            assert "No guess does better" not in said or price.cost == 0
            assert said in tab.announced[-1]
        assert len(tab.all("row")) == turn - 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        GAME,
        entry(mode="daily", day="2026-12-20", secret="3456", guesses=GAME["guesses"]),
        entry(mode="custom", board="4x10-unique", secret="0912", guesses=["1234", "5678", "1243"]),
        entry(mode="custom", board="6x8", secret="881234", guesses=["112233", "128834", "777777"]),
    ],
)
def test_a_best_guess_is_shown_on_request_and_costs_nothing(game):
    tab = retrying(3, game)
    assert not tab.all("retry-use")
    tab.click("retry-best", "retry-use", "check")
    assert tab.one("retry-cost")["value"] == "0.000"
    assert tab.reload().one("retry-cost")["value"] == "0.000"


def test_on_the_last_guess_only_a_code_that_can_win_is_best():
    tab = retrying(10, entry(secret="1113", guesses=["1112"] * 10))
    tab.guess("3456")
    assert tab.one("retry-cost")["verdict"] == "weak"
    assert "rule this code out" in tab.one("retry-words")["text"]
    tab.guess("1116")
    assert tab.one("retry-cost")["verdict"] == "best"
    assert f"1 in {tab.value('remaining')}." in tab.one("retry-words")["text"]


def test_making_the_win_certain_puts_a_gamble_right_here_and_after_an_import():
    guesses = [symbol * 4 for symbol in "123456"] + ["1234", "2314", "3241", "4132"]
    tab = retrying(9, entry(secret="1423", guesses=guesses))
    assert "risks a loss" in tab.one("retry-first")["text"]
    tab.guess("1112")
    assert tab.one("retry-cost")["verdict"] == "best"
    assert "This makes the win certain" in tab.one("retry-words")["text"]
    assert len(righted(tab)) == 1
    other = World().open()
    other.import_file(tab.export_file())
    assert righted(other) == righted(tab)


def righted(tab):
    return parse_price_cache(tab.world.disk["codebreaker:progress"]).righted


@pytest.mark.parametrize("leave", [lambda tab: tab.go(-1), lambda tab: tab.click("leave-retry")])
def test_the_way_back_finds_the_review_and_the_game_as_they_were(leave):
    tab = retrying(2)
    before = lasting(tab.world)
    tab.guess("3456")
    leave(tab)
    assert (tab.screen, tab.scroll, tab.game.secret) == ("review", 300, "1234")
    assert len(tab.all("review-row")) == 4
    assert lasting(tab.world) == before
    assert tab.reload().game.secret == "1234"


def test_retries_leave_one_save_at_most_and_each_starts_afresh():
    tab = retrying(1)
    for turn in (2, 3, 3):
        tab.guess("2345")
        tab.type("12")
        tab.go(-1)
        tab.press(f"play retry:{turn}:{ID}")
        assert (tab.one("draft")["code"], tab.all("retry-cost")) == ("....", [])
    assert len(tab.world.under("game:retry")) == 1
    tab.click("leave-retry")
    assert not tab.world.under("game:retry")


def test_a_new_visit_goes_on_with_the_retry_and_still_finds_its_review():
    tab = retrying(2)
    tab.guess("4456")
    tab.type("12")
    again = tab.world.open()
    assert again.one("draft")["code"] == "12.."
    assert again.one("retry-cost") == tab.one("retry-cost")
    again.click("leave-retry")
    assert (again.screen, again.game.secret) == ("review", "1234")
    again.go(-1)
    assert (again.screen, again.game.secret) == ("board", "1234")


@pytest.mark.parametrize("name", ["2:gone", f"5:{ID}"])
def test_a_position_that_is_not_there_says_so(name):
    tab = retrying(2)
    tab.go(-1)
    tab.press("play retry:" + name)
    assert "no longer" in tab.notice
    assert (tab.game.secret, tab.state.takes_input) == ("1234", True)


def test_erasing_the_history_takes_the_retry_with_it():
    tab = retrying(2)
    tab.guess("4456")
    tab.click("erase-history", "confirm")
    assert not tab.world.under("game:retry")
    assert "codebreaker:progress" not in tab.world.disk
    tab.to_board()
    assert tab.game.secret == tab.world.open().game.secret == "1234"


def test_a_damaged_retry_is_set_aside_and_made_again():
    tab = retrying(2)
    ((key, text),) = tab.world.under("game:retry").items()
    tab.world.disk[key] = text.replace("1111 ", "9999 ")
    again = tab.world.open()
    assert again.one("retry-first")["code"] == "1111"
    assert tab.world.under("aside")


def test_a_price_that_failed_or_was_cut_short_can_be_asked_for_again():
    tab = retrying(2)
    tab.offline = True
    tab.guess("4456")
    assert "could not start" in tab.notice
    tab.offline, tab.held = False, ("search",)
    tab.click("try-again", "open-settings")
    tab.to_board()
    tab.held = ()
    tab.click("try-again")
    assert tab.one("retry-cost")["code"] == "4456"


@pytest.mark.slow
def test_micropython_agrees():
    tab = retrying(2, language="ru")
    tab.guess("4456", "1123")
    tab.click("retry-best", "retry-use", "check", "leave-retry")
    assert_micropython_agrees(tab)
