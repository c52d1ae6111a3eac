"""Home: the week against par, today's two games, and when a visit opens there."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.samples import daily_entry, entry
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

DAY = 86_400
FORMATS = Path(__file__).parents[2] / "formats"


def week(tab):
    return [(one["day"], one.get("guesses"), one.get("status")) for one in tab.all("week-day")]


def play_the_day(tab):
    tab.click("mode-daily")
    tab.guess("1111")
    tab.win()
    tab.click("next")
    tab.win()
    tab.click("next")


@pytest.mark.parametrize("seed", range(25))
def test_the_week_and_par_are_those_of_the_history(seed):
    choose = random.Random(seed)
    today = date(2026, 12, 20) + timedelta(choose.randrange(25))
    monday, games, shown, par = today - timedelta(today.weekday()), [], {}, 0
    for day in (today - timedelta(n) for n in range(10) if choose.random() < 0.8):
        count, won = choose.randint(1, 10), choose.random() < 0.8
        more = choose.choice([{}, {}, {}, {"kind": "past"}, {"assisted": True}])
        guesses = ["6666"] * (count - 1) + ["1123" if won else "6666"]
        games.append(daily_entry(str(day), guesses=guesses, **more))
        shown[day] = str(count), "won" if won else "lost"
        par += ((count if won else 11) - 5) * (day >= monday and not more)
    world = World(f"{today}T20:00:00+03:00")
    tab, other = world.open(link="#home"), world.open()
    other.import_games([entry(), *games])
    tab.send("tick")
    days = [monday + timedelta(n) for n in range(7)]
    assert week(tab) == [(str(day), *shown.get(day, (None, None))) for day in days]
    assert tab.value("par") == par
    said = tab.one("par")["text"]
    assert (f"{-par} under" in said, f"{par} over" in said) == (par < 0, par > 0)


def test_a_summary_of_the_last_release_is_counted_again_for_par():
    stored = json.loads((FORMATS / "v3/everything.json").read_text("utf-8"))["storage"]
    assert json.loads(stored["codebreaker:summary"])["version"] == 2
    old, rebuilt = (
        World("2026-12-29T12:00:00+03:00", disk).open(link="#home")
        for disk in (stored, {key: text for key, text in stored.items() if "summary" not in key})
    )
    assert any(status for _, _, status in week(old))
    assert old.world.disk["codebreaker:summary"] == rebuilt.world.disk["codebreaker:summary"]


def test_the_week_keeps_its_dates_across_a_change_of_time_zone():
    east = World("2026-12-28T01:00:00+12:00")
    tab = east.open(link="#daily")
    tab.win()
    west = World("2026-12-27T06:00:00-08:00", east.disk)
    tab = west.open(link="#home")
    assert (tab.value("par"), week(tab)[-1]) == (0, ("2026-12-27", None, None))
    west.sleep(DAY)
    tab.send("tick")
    assert (tab.value("par"), week(tab)[0]) == (-4, ("2026-12-28", "1", "won"))


def test_a_day_runs_from_the_code_to_the_puzzle_to_its_end_and_turns_at_midnight(world):
    tab = world.open(link="#home")
    assert ("Friday, 25 Dec" in tab.page, tab.all("share-day")) == (True, [])
    play_the_day(tab)
    assert (tab.screen, "Done for today" in tab.page) == ("home", True)
    assert tab.one("next-day")["text"] == "Next in 14 h 0 min"
    tab.click("share-day")
    assert tab.one("share-text")["text"].splitlines() == [
        "Codebreaker · 25 Dec 2026",
        "Daily · Cracked in 2 guesses",
        "Daily puzzle · Solved in 0:00",
        "http://host/#home",
    ]
    assert "data-code" not in tab.page
    world.sleep(14 * 3600)
    tab.send("tick")
    assert ("Saturday, 26 Dec" in tab.page, tab.all("share-day"), tab.all("share-text")) == (
        True,
        [],
        [],
    )
    assert (tab.value("streak"), tab.value("par")) == (1, -3)


def test_the_code_leads_home_if_the_puzzle_was_solved_first(world):
    tab = world.open(link="#puzzle=daily")
    tab.win()
    tab.click("next", "mode-daily")
    tab.win()
    tab.click("next")
    assert tab.all("share-day")


@pytest.mark.parametrize("link", ["", "#daily", "#puzzle=daily", "#lesson=opening", "#board=3x4"])
@pytest.mark.parametrize("played", ["", "a symbol", "all"])
def test_a_new_day_opens_on_home_unless_a_game_is_in_progress(world, link, played):
    tab = world.open(link=link)
    if played and "lesson" not in link:
        tab.win() if played == "all" else tab.type("1")
    assert tab.reload().screen == "board"
    world.sleep(DAY)
    # Yesterday's code no longer counts, so it waits in the calendar.
    is_in_progress = played == "a symbol" and link not in ("#daily", "#lesson=opening")
    expected = "board" if is_in_progress else "home"
    disk = dict(world.disk)
    assert World("2026-12-26T10:00:00+03:00", disk).open().screen == expected
    assert World("2026-12-26T10:00:00+03:00", disk).open(link="#dodger").screen == "board"
    assert world.tabs[-1].reload().screen == expected


def test_a_tab_left_on_a_result_comes_back_on_home_and_classic_is_then_new(world, tab):
    tab.win()
    tab.click("open-home")
    assert "Cracked in 1 guess" in tab.one("mode-classic")["text"]
    assert world.open().screen == "home"
    tab.click("mode-classic")
    tab.set_visible(False)
    world.sleep(DAY)
    tab.set_visible(True)
    assert tab.screen == "home"
    tab.click("mode-classic")
    assert (tab.game.status, tab.state.summary.played) == ("playing", 1)


def test_each_card_says_where_the_player_left_off(tab):
    tab.guess("1122")
    tab.follow("#board=3x4")
    tab.type("1")
    tab.follow("#challenge=JRBH-BMQG")
    tab.click("open-home")
    said = [tab.one(name)["text"] for name in ("mode-classic", "mode-hard", "open-boards")]
    assert said == [
        "Classic Continue · guess 2",
        "Hard 5\xa0cells, 8\xa0symbols",
        "More games 1 unfinished",
    ]
    assert tab.one("open-friends")["text"] == "Friends 1 game to play"
    assert tab.one("open-learn")["text"] == "Learn Next: First steps"


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = world.open(link="#home", language="ru")
    play_the_day(tab)
    tab.click("share-day", "open-history", "stats-puzzles")
    assert_micropython_agrees(tab)
