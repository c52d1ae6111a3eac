"""The puzzle of the day, and puzzles by link."""

import pytest

from bench.teaching import faulty_days
from codebreaker.core.features.puzzle.daily import level_on
from tests.stand_in.tab import World

LOCK = "3x10-682.10-614.01-206.02-738.00-780.01"


def solve_on(world, day):
    world.sleep(86400 * (day - world.wall.day))
    tab = world.open(link="#puzzle=daily")
    world.wait(5)
    tab.win()
    return tab


def test_the_week_gets_harder():
    assert [level_on(f"2027-01-{day:02}") for day in range(4, 11)] == [2, 2, 3, 3, 4, 4, 5]


@pytest.mark.slow
def test_three_weeks_are_the_same_on_both_interpreters_and_can_be_explained():
    assert faulty_days("2027-01-01", 21) == []


def test_it_is_the_same_for_everyone_and_has_one_result_a_time_and_a_streak(world):
    solve_on(world, 25)
    tab = solve_on(world, 26)
    rows = tab.game.rows
    assert (
        World(seed=7, moment="2026-12-26T23:00:00-08:00").open(link="#puzzle=daily").game.rows
        == rows[:-1]
    )
    tab = world.open(link="#puzzle=daily")
    assert (tab.game.rows, tab.game.seconds, tab.value("puzzle-streak")) == (rows, 5, 2)
    tab.click("share")
    assert tab.one("share-text")["text"].splitlines() == [
        "Codebreaker · Puzzle no. 360 · 26 Dec 2026",
        "✅ 0:05 · no slips",
        "Streak: 2 days",
        "http://host/#puzzle=2026-12-26",
    ]
    assert tab.state.summary.played == 0


def test_the_calendar_has_it_and_a_day_played_late_is_no_part_of_a_streak(world):
    tab = solve_on(world, 25)
    tab.click("past-dailies", "day-2026-12-24")
    tab.win()
    assert tab.value("puzzle-streak") == 1
    other = World().open(link="#calendar")
    other.import_file(tab.export_file())
    other = other.reload()
    other.click("calendar-puzzles")
    marks = [other.one(f"day-2026-12-{day}")["class"].split()[1:] for day in (23, 24, 25)]
    assert marks == [[], ["won", "late"], ["won"]]
    other.click("day-2026-12-24")
    assert other.game.rows == tab.game.rows


@pytest.mark.parametrize("word", ["puzzle", "daily"])
def test_a_day_to_come_opens_today_with_a_notice(world, word):
    tab = world.open(link=f"#{word}=2027-01-02")
    assert (tab.game.slot.name, "yet to come" in tab.notice) == ("2026-12-25", True)


@pytest.mark.parametrize("text", [LOCK, LOCK.upper(), LOCK + "."])
def test_a_number_lock_opens_from_a_link_written_by_hand(world, text):
    tab = world.open(link="#puzzle=" + text)
    tab.click("note-7", "clue")
    tab = tab.reload()
    assert (tab.game.mode.as_digits, tab.game.notes.absent, len(tab.all("clue-fact"))) == (
        True,
        "7",
        1,
    )
    tab.guess("042")
    tab.click("show-solution")
    assert tab.all("solution-step")


def test_any_puzzle_can_be_sent(world):
    tab = world.open(link="#puzzle=4")
    tab.click("share")
    link = "#" + tab.one("share-text")["text"].partition("#")[2]
    assert World(seed=3).open(link=link).game.rows == tab.game.rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x6-1122.10", "256 codes fit"),
        ("4x6-1122.00-1122.10", "no code fits"),
        ("4x6-1122.40", "is the answer"),
        ("4x6", "cannot be read"),
        ("4x6-1127.10", "cannot be read"),
        ("4x6-1122.32", "cannot be read"),
        ("4x6-unique-1122.10", "cannot be read"),
        ("9x9-1122.10", "cannot be played"),
        ("4x6" + "-1122.10" * 10, "too many rows"),
        ("4x6" + "-1122.10" * 1000, "too long"),
        ("2026-13-01", "names nothing"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_link_opens_the_board_with_the_cause(world, text, cause):
    tab = world.open(link="#puzzle=" + text)
    assert (tab.one("board")["mode"], cause in tab.notice) == ("classic", True)


def test_practice_claims_no_step_up(world):
    tab = world.open()
    tab.press("play puzzle:add-up")
    tab.win()
    assert tab.one("puzzle-standing")["text"] == ""


def test_automatic_follows_a_new_level_and_an_untouched_puzzle_is_skipped_for_free(world):
    tab = world.open(link="#puzzle")
    tab.click("choose-level", "level-4")
    tab.win()
    tab.click("choose-level", "level-own")
    assert tab.game.details.level == 4
    tab.click("new-game")
    assert "costs nothing" in tab.page
    tab.click("new-game", "new-game")
    assert tab.game.details.level == 4
    tab.miss()
    tab.click("new-game")
    assert "may lower your level" in tab.page
