"""The progress screen against the library's prices, and the mistakes that come up again."""

import json
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean, variance

import pytest

import codebreaker
from codebreaker.core.coach.mistakes import trend
from codebreaker.core.features.puzzle import own_mistakes as mistakes
from tests.coach.pricing import rows_of
from tests.histories import played_games
from tests.samples import daily_entry, entry, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

KEY = "codebreaker:progress"
FORMATS = Path(__file__).parents[2] / "formats"
SMALL = {"mode": "custom", "shape": (3, 5)}
WASTEFUL = entry(id="w", secret="3456", guesses=["1123", "1123", "4455", "3456"])


def with_games(games, **options):
    tab = World().open("1234", **options)
    tab.import_games(games)
    return tab


def on_progress(games, **options):
    tab = with_games(games, **options)
    tab.follow("#history")
    return tab


def charted(tab):
    if not tab.all("progress-chart"):
        tab.press("history.chart")
    return [int(value) for value in tab.one("progress-chart")["values"].split(",") if value]


def searches(tab):
    return sum(e["type"] == "ask" and e["request"]["type"] == "search" for e in tab.effects)


@cache
def library_price(board, secret, guesses):
    rows = [(guess, slow_pegs(secret, guess)) for guess in guesses[:-1]]
    price = codebreaker.price(
        guesses[-1], rows, board=codebreaker.Board.parse(board), last=len(guesses) == 10
    )
    can_win = all(slow_pegs(guesses[-1], guess) == pegs for guess, pegs in rows)
    points = 0 if len(guesses) == 10 and can_win else 100 * float(price.cost)
    return points, price.verdict, can_win


def library_prices(game):
    guesses, board = tuple(game["guesses"]), game.get("board", "4x6")
    return [library_price(board, game["secret"], guesses[: n + 1]) for n in range(len(guesses))]


@pytest.mark.slow
def test_every_figure_and_sentence_agrees_with_the_library():
    careless, careful, answers = [0.8] * 7, [0] * 7, set()
    for seed, slips in enumerate([careless + careful, careful + careless, [0.4] * 11] * 2):
        games = played_games(slips, seed, **SMALL)
        tab, prices = on_progress(games), [library_prices(game) for game in games]
        costs = [mean(points for points, _, _ in game) for game in prices]
        assert charted(tab) == pytest.approx(costs, abs=0.6)

        said, half = tab.one("progress-trend")["text"], len(games) // 2
        later, earlier = (
            mean(points for game in part for points, _, _ in game)
            for part in (prices[-half:], prices[-2 * half : -half])
        )
        figures = [int(number) for number in re.findall(r"\d+", said)]
        assert figures == pytest.approx([half, later, earlier, half], abs=0.6)
        assert "getting better" not in said or later < earlier
        assert "cost more" not in said or later > earlier
        assert tab.announced[-1] == said
        answers.add(said.partition(".")[0])

        habits = Counter()
        for game in games:
            other = tab.world.open(link="#review=" + game["id"])
            habits.update(row["habit"] for row in other.all("review-row") if "habit" in row)
        shown = [int(one["value"]) for one in tab.all("mistake")]
        assert shown == [count for _, count in habits.most_common(3)]
    assert answers >= {"You are getting better", "No clear change yet"}
    assert "Your guesses have cost more lately" in answers


def test_a_player_who_stays_the_same_is_seldom_told_of_a_change():
    choose, told = random.Random(1), 0
    for number in range(1500):
        half = 5 + number % 16
        costs = [round(choose.expovariate(1 / 200)) for _ in range(2 * half)]
        earlier, later = costs[:half], costs[half:]
        t_squared = (
            (mean(earlier) - mean(later)) ** 2 * half / (variance(earlier) + variance(later))
        )
        is_clear = trend([(cost,) for cost in costs]).is_clear
        assert is_clear == (t_squared > 4 + 6 / (half - 1))
        told += is_clear
    assert 0 < told < 0.05 * 1500


def test_a_change_is_not_announced_against_the_figures_shown():
    earlier, later = [(100,)] * 9 + [(400,) * 90], [(300,)] * 10
    found = trend(earlier + later)
    assert (found.earlier, found.later, found.is_clear) == (373, 300, False)


def test_the_loss_on_each_guess_is_a_mean_over_guesses():
    tab = on_progress([entry(id="short", secret="1123", guesses=["1123"]), WASTEFUL])
    lost = sum(points for points, _, _ in library_prices(WASTEFUL))
    assert f"so far: {round(lost / 5)} points" in tab.one("progress-trend")["text"]


def test_it_says_that_guesses_after_help_are_left_out():
    guesses = ["1122", "1344", "5555", "3525", "3526"]
    tab = on_progress([entry(secret="3526", guesses=guesses, assisted=True, helped=3)])
    assert (tab.all("mistake"), "no mistake" in tab.page) == ([], False)
    assert "Only the guesses that you made without help are counted" in tab.page


def test_a_handful_of_games_gives_no_trend_and_none_gives_an_invitation():
    assert on_progress([]).all("progress-empty")
    said = on_progress(played_games([1] * 4 + [0] * 5, **SMALL)).one("progress-trend")["text"]
    assert said.startswith("Too early")
    assert said.endswith("you have 9.")


@pytest.mark.parametrize(("helps", "own"), [("hint.clue", 2), ("hint.ask", 2), ("", 3)])
@pytest.mark.slow
def test_guesses_made_after_any_help_are_left_out(helps, own):
    tab = World().open("3456")
    tab.guess("1123", "1123")
    tab.press(*[helps] * 2 if helps else [])
    tab.guess("3456")
    tab = on_progress(tab.export_games())
    prices = library_prices(WASTEFUL | {"guesses": ["1123", "1123", "3456"]})
    assert charted(tab) == pytest.approx([mean(price[0] for price in prices[:own])], abs=0.6)


def test_an_older_game_counts_up_to_its_first_hint_or_else_not_at_all():
    hinted = WASTEFUL | {"assisted": True, "hinted": [2]}
    unknown = entry(id="old", guesses=["1111", "1111"], assisted=True)
    tab = on_progress([hinted, unknown])
    assert (charted(tab), tab.all("mistake")) == ([0], [])


def test_guesses_against_the_rows_are_one_habit_whatever_clue_they_missed():
    tab = on_progress(played_games([1] * 3))
    first = tab.all("mistake")[0]
    assert (first["kind"], int(first["value"]) >= 10) == ("ruled-out", True)


def test_each_mode_stands_alone():
    hard = entry(id="h", mode="hard", secret="12345", guesses=["11234", "11234"])
    tab = on_progress([WASTEFUL, daily_entry("2026-12-01"), hard])
    (classic,) = charted(tab)
    assert "estimate" not in tab.page
    tab.press("history.statistics daily")
    (daily,) = charted(tab)
    assert daily < 25 < classic
    tab.press("history.statistics hard")
    assert charted(tab)[0] >= 100  # half of its guesses wasted, at double points
    assert "estimate" in tab.page


def test_nothing_is_worked_out_until_it_is_opened_and_nothing_twice():
    tab = with_games(played_games([0.2] * 43, mode="custom", shape=(3, 4)))
    assert (searches(tab), KEY in tab.world.disk) == (0, False)
    tab.click("open-history", "open-progress")
    assert len(charted(tab)) == 40
    other = tab.world.open(link="#history")
    assert (charted(other), searches(other)) == (charted(tab), 0)


def test_a_page_turned_before_the_list_has_come_does_not_stop_the_pricing():
    tab = with_games([WASTEFUL])
    tab.held = ("scan",)
    tab.press("screen history")
    tab.held = ()
    tab.press("history.page 0")
    assert len(charted(tab)) == 1


def test_leaving_stops_the_work_and_a_failure_can_be_tried_again():
    tab = with_games([WASTEFUL])
    tab.held = ("search",)
    tab.press("screen history")
    assert tab.all("progress-working")
    tab.click("close")
    assert {"type": "stop", "channel": "search"} in tab.effects[-8:]
    tab.held, tab.offline = (), True
    tab.press("screen history")
    assert "could not start" in tab.notice
    tab.offline = False
    tab.click("try-again")
    assert len(charted(tab)) == 1


def test_it_follows_another_tabs_erasing_and_import_even_of_the_same_id():
    tab = on_progress([WASTEFUL])
    other = tab.world.open(link="#history")
    other.click("erase-history", "confirm")
    tab.world.wait(1)
    assert tab.all("progress-empty")
    assert KEY not in tab.world.disk
    other.import_games([entry(id="w", guesses=["1123"])])
    tab.world.wait(1)
    assert (charted(tab), tab.all("mistake")) == ([0], [])


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: text.replace("1000", "1"), lambda _: "[]"]
)
def test_a_damaged_ledger_is_made_again(damage):
    tab = on_progress([WASTEFUL])
    whole = tab.world.disk[KEY]
    tab.world.disk[KEY] = damage(whole)
    assert charted(tab.world.open(link="#history")) == charted(tab)
    assert tab.world.disk[KEY] == whole


def test_a_newer_ledger_is_left_alone():
    tab = with_games([WASTEFUL])
    tab.world.disk[KEY] = '{"version":99}'
    tab.press("screen history")
    assert len(charted(tab)) == 1
    assert tab.world.disk[KEY] == '{"version":99}'


@pytest.mark.parametrize("release", ["v2", "v3"])
def test_the_earlier_stored_formats_are_read(release):
    tab = with_games([WASTEFUL])
    tab.world.disk[KEY] = (FORMATS / release / "progress.json").read_text()
    tab.press("screen history")
    assert tab.all("retry-mistake-0") == []
    assert "Put right" in tab.all("mistake")[0]["text"]


def test_a_missed_clue_leads_to_a_puzzle_of_its_kind():
    tab = on_progress([entry(secret="3456", guesses=["1122", "1133"])])
    assert tab.one("mistake")["kind"] == "ruled-out"
    tab.click("practise-0")
    assert (tab.game.slot.text, tab.game.remaining) == ("puzzle:no-pegs", 1)


def test_a_retry_puts_a_mistake_right_unless_the_answer_was_shown():
    tab = on_progress([WASTEFUL])
    tab.click("retry-mistake-0", "retry-best", "retry-use", "check")
    best = tab.one("retry-cost")["code"]
    tab.click("leave-retry", "retry-mistake-0")
    tab.guess(best)
    tab.click("leave-retry")
    assert (tab.screen, tab.all("retry-mistake-0")) == ("history", [])
    assert "Put right" in tab.all("mistake")[0]["text"]
    assert not any("retry" in name for name in tab.export_file()["stored"])


def test_an_import_adds_the_mistakes_put_right_to_those_here():
    games = [WASTEFUL, entry(id="v", secret="3456", guesses=["1234", "1234"])]
    here, there = on_progress(games), on_progress(games)
    for tab, game in zip((here, there), games, strict=True):
        tab.press("play retry:2:" + game["id"])
        tab.guess(codebreaker.price("1111", rows_of("3456", game["guesses"][:1])).better)
        tab.click("leave-retry")
        assert "Put right" not in tab.all("mistake")[0]["text"]
    here.import_file(there.export_file())
    assert "you put right were brought over" in here.notice
    assert "Put right" in here.reload().all("mistake")[0]["text"]


def test_no_reload_makes_a_best_guess_the_players_own():
    tab = on_progress([WASTEFUL])
    tab.click("retry-mistake-0", "retry-best", "retry-use", "check")
    tab = tab.reload()
    tab.click("leave-retry")
    assert "Put right" not in tab.all("mistake")[0]["text"]


def offered(tab):
    """The slot that `offer` opens, or None if it has nothing."""
    declined = []

    def ask(step, _):
        mistakes.offer(step, declined.append)

    tab.state.awaited += (("test", -1, ask),)
    tab.send("reply", ticket=-1, answer=None)
    return None if declined else tab.game.slot.text


def test_mistakes_come_up_in_turn_until_they_are_put_right():
    game = entry(id="m", secret="3456", guesses=["1111", "1111"])
    tab = with_games([game])
    assert [offered(tab) for _ in range(3)] == [f"retry:practice:{turn}:m" for turn in (2, 1, 2)]
    assert "your game of 20 Dec" in tab.one("board")["text"]
    tab.guess(codebreaker.price("1111", [("1111", (0, 0))]).better)
    tab.key("Enter")
    assert tab.all("retry-cost"), "A second Enter must not skip the price."
    tab.play_on()
    assert tab.game.slot.text == "puzzle"
    assert not tab.world.under("game:retry")
    assert offered(tab) == "retry:practice:1:m"
    tab.guess("1123")
    tab.click("new-game")
    assert offered(tab) is None


def test_with_no_mistake_or_no_worker_there_is_nothing_to_offer():
    assert offered(with_games([])) is None
    tab = with_games([WASTEFUL])
    tab.offline = True
    assert offered(tab) is None
    assert not tab.state.active.thinking


@pytest.mark.slow
def test_micropython_agrees():
    tab = on_progress(played_games([0.5] * 11, **SMALL), language="ru")
    tab.click("retry-mistake-0", "retry-best", "retry-use", "check", "leave-retry")
    assert json.loads(tab.world.disk[KEY])["games"].count(";") == 10
    assert_micropython_agrees(tab)


def test_a_mistake_comes_up_in_a_run_of_puzzles_and_the_reviews_button_opens_it_too():
    tab, kinds = with_games([WASTEFUL], link="#puzzle"), []
    while "retry" not in kinds and len(kinds) < 8:
        tab.win()
        tab.play_on()
        kinds.append(tab.game.slot.kind)
    assert tab.game.slot.text == "retry:practice:2:w"
    tab.click("new-game")
    assert (tab.game.slot.kind, tab.game.status) == ("puzzle", "playing")
    tab.press("screen review=w")
    cost = tab.all("review-row")[1]["cost"]
    tab.press(next(one["do"] for one in tab.all("retry") if ":2:" in one["do"]))
    assert tab.one("retry-first")["value"] == cost == "1.000"


def test_a_hidden_tab_prices_nothing_until_it_is_seen_again(tab):
    tab.import_games(played_games([0.5] * 3))
    tab.visible = False
    tab.press("screen history")
    assert not [one for one in tab.effects if one.get("request", {}).get("type") == "search"]
    tab.set_visible(True)
    assert tab.all("progress-trend")
