"""The progress screen against the library's prices, and the mistakes that come up again."""

import json
import random
import re
from collections import Counter
from pathlib import Path
from statistics import mean, variance

import pytest

import codebreaker
from codebreaker.core.coach.mistakes import trend
from codebreaker.core.features.puzzle import own_mistakes as mistakes
from tests.coach.pricing import rows_of
from tests.histories import played_games
from tests.samples import daily_entry, entry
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
    return [int(n) for chart in tab.all("progress-chart") for n in chart["values"].split(",")]


def searches(tab):
    return sum(e["type"] == "ask" and e["request"]["type"] == "search" for e in tab.effects)


def library_accuracy(game):
    board = codebreaker.Board.parse(game.get("board", "4x6"))
    return codebreaker.review(rows_of(game["secret"], game["guesses"]), board=board).accuracy


@pytest.mark.slow
def test_every_figure_and_sentence_agrees_with_the_library():
    careless, careful, answers = [0.8] * 7, [0] * 7, set()
    for seed, slips in enumerate([careless + careful, careful + careless, [0.4] * 11] * 2):
        games = played_games(slips, seed, **SMALL)
        games = [game for game in games if game["guesses"][-1] == game["secret"]]
        tab, accuracies = on_progress(games), list(map(library_accuracy, games))
        assert charted(tab) == pytest.approx(accuracies, abs=1)
        said, half = tab.one("progress-trend")["text"], len(games) // 2
        earlier, later = mean(accuracies[-2 * half : -half]), mean(accuracies[-half:])
        figures = [int(number) for number in re.findall(r"\d+", said)]
        assert figures == pytest.approx([earlier, later], abs=1)
        assert "getting better" not in said or later > earlier
        assert "weaker" not in said or later < earlier
        answers.add(said.rpartition("% ")[2])
        habits = Counter()
        for game in games:
            other = tab.world.open(link="#review=" + game["id"])
            habits.update(row["habit"] for row in other.all("review-row") if "habit" in row)
        shown = [int(one["value"]) for one in tab.all("mistake")]
        assert shown == [count for _, count in habits.most_common(1)]
    assert len(answers) == 3


def test_a_player_who_stays_the_same_is_seldom_told_of_a_change():
    choose, told = random.Random(1), 0
    for number in range(1500):
        half = 5 + number % 16
        costs = [round(choose.expovariate(1 / 200)) for _ in range(2 * half)]
        earlier, later = costs[:half], costs[half:]
        t_squared = (
            (mean(earlier) - mean(later)) ** 2 * half / (variance(earlier) + variance(later))
        )
        is_clear = trend(costs).is_clear
        assert is_clear == (t_squared > 4 + 6 / (half - 1))
        told += is_clear
    assert 0 < told < 0.05 * 1500


def test_a_handful_of_games_gives_no_trend_and_none_gives_an_invitation():
    assert on_progress([]).all("progress-empty")
    said = on_progress(played_games([0] * 9, **SMALL)).one("progress-trend")["text"]
    assert said.endswith("% 1 more game will show a trend.")


@pytest.mark.parametrize(("helped", "mistakes"), [(2, 0), (3, 1)])
def test_help_earns_no_accuracy_and_only_the_guesses_before_it_are_mistakes(helped, mistakes):
    tab = on_progress([WASTEFUL | {"assisted": True, "helped": helped}])
    assert (charted(tab), len(tab.all("mistake"))) == ([], mistakes)


def test_an_older_game_counts_up_to_its_first_hint_or_else_not_at_all():
    hinted = WASTEFUL | {"assisted": True, "hinted": [2]}
    unknown = entry(id="old", guesses=["1111", "1111"], assisted=True)
    assert on_progress([hinted, unknown]).all("mistake") == []


def test_guesses_against_the_rows_are_one_habit_whatever_clue_they_missed():
    tab = on_progress(played_games([1] * 3))
    first = tab.all("mistake")[0]
    assert (first["kind"], int(first["value"]) >= 10) == ("ruled-out", True)


def test_each_game_stands_alone_however_often_another_is_played():
    easy = played_games([0] * 41, mode="custom", shape=(3, 4))
    daily = daily_entry("2025-12-01")
    tab = on_progress([WASTEFUL | {"finished": "2025-01-01T10:00Z"}, daily, *easy])
    for choice, game in (("classic", WASTEFUL), ("daily", daily)):
        tab.click("stats-" + choice)
        assert charted(tab) == [library_accuracy(game)]


def test_nothing_is_worked_out_until_it_is_opened_and_nothing_twice():
    tab = with_games(played_games([0.2] * 43, mode="custom", shape=(3, 4)))
    assert (searches(tab), KEY in tab.world.disk) == (0, False)
    tab.click("open-history")
    assert len(charted(tab)) == 40
    other = tab.world.open(link="#history")
    assert (charted(other), searches(other)) == (charted(tab), 1)  # for the board's perfect mean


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
    assert (charted(tab), tab.all("mistake")) == ([100], [])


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
    assert tab.all("mistake")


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
    assert tab.all("mistake")
    assert not any("retry" in name for name in tab.export_file()["stored"])


def test_an_import_adds_the_mistakes_put_right_to_those_here():
    games = [WASTEFUL, entry(id="v", secret="3456", guesses=["1234", "1234"])]
    here, there = on_progress(games), on_progress(games)
    for tab, game in zip((here, there), games, strict=True):
        tab.press("play retry:2:" + game["id"])
        tab.guess(codebreaker.price("1111", rows_of("3456", game["guesses"][:1])).better)
        tab.click("leave-retry")
        assert tab.all("retry-mistake-0")
    here.import_file(there.export_file())
    assert "you put right were brought over" in here.notice
    assert here.reload().all("retry-mistake-0") == []


def test_no_reload_makes_a_best_guess_the_players_own():
    tab = on_progress([WASTEFUL])
    tab.click("retry-mistake-0", "retry-best", "retry-use", "check")
    tab = tab.reload()
    tab.click("leave-retry")
    assert tab.all("retry-mistake-0")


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
    assert "20 Dec" in tab.one("board")["text"]
    tab.guess(codebreaker.price("1111", [("1111", (0, 0))]).better)
    tab.key("Enter")
    assert tab.all("retry-cost"), "A second Enter must not skip the price."
    tab.play_on()
    assert tab.game.slot.text == "puzzle"
    assert not tab.world.under("game:retry")
    assert offered(tab) == "retry:practice:1:m"
    tab.guess("1123")
    tab.click("next")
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
    tab.click("next")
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
