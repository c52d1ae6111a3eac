"""The puzzle of the day, and puzzles by link."""

import json
from datetime import date, timedelta

import pytest

from codebreaker.core.coach.clues.finder import solution
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.features.puzzle.daily import level_on
from codebreaker.core.features.shared.puzzle_days import KEY, merge_days, parse_days, result_in
from codebreaker.core.features.shared.puzzle_links import link_of
from codebreaker.core.rules.board import Board
from tests.coach.brute import table_of
from tests.coach.runtime import on_cpython, on_micropython
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.shell import LONGEST_VALUE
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
    days = [f"2027-01-{day:02}" for day in range(1, 22)]
    jobs = [["puzzle", level_on(day), day] for day in days]
    for job, run in zip(jobs, on_micropython(jobs)["runs"], strict=True):
        made = on_cpython(job)
        assert run["result"] == made, job
        board, rows = Board.parse(made[1]), [(guess, tuple(pegs)) for guess, pegs in made[2]]
        answers = table_of(board).codes(table_of(board).fitting(rows))
        assert answers == [made[3]] == [finished(solution(board, rows)).code], job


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
        "✅ 0:05 · No clues and no slips",
        "Streak: 2 days",
        "http://host/#puzzle=2026-12-26",
    ]
    assert tab.state.summary.played == 0


def test_the_calendar_has_it_and_a_day_played_late_is_no_part_of_a_streak(world):
    tab = solve_on(world, 25)
    tab.click("open-calendar", "calendar-puzzles", "day-2026-12-24")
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


def test_one_that_was_only_opened_is_not_listed_and_its_rows_are_no_guesses(world):
    tab = world.open(link="#puzzle=daily")
    world.wait(3)
    assert "guess" not in tab.page.lower()
    for link in ("#boards", "#friends", "#calendar"):
        assert "unfinished" not in world.open(link=link).page.lower()
    tab.type("1")
    world.sleep(86400)
    listed = world.open(link="#boards").one("resume-puzzle:2026-12-25")
    assert listed["text"].endswith(f" {len(tab.game.rows)} rows")


def first_format(rows, last="2026-12-24"):
    """A solved puzzle with each of these rows, up to that date."""
    days = [str(date.fromisoformat(last) - timedelta(n)) for n in range(len(rows))]
    results = [
        [day, day + "T21:01:14.000+03:00", True, 740, 1, link]
        for day, link in zip(days, rows, strict=True)
    ]
    return {"days": results, "version": 1}


def test_one_that_is_given_up_looks_like_a_loss(world):
    solve_on(world, 25)
    world.sleep(86400)
    tab = world.open(link="#puzzle=daily")
    tab.click("new-game")
    tab.press("give-up")
    for shown in (tab, world.open(link="#puzzle=daily")):
        figures = shown.one("puzzle-streak")
        assert ("Not this time" in shown.page, "slips" in shown.page) == (True, False)
        assert (figures["value"], shown.one("board")["status"]) == ("0", "lost")


@pytest.mark.parametrize(
    ("opened", "later", "streak"),
    [
        ("25T23:59:50", 20, 2),
        ("25T23:59:50", 4 * 3600 + 9, 2),
        ("25T23:59:50", 4 * 3600 + 10, 0),
        ("26T00:00:01", 20, 0),
    ],
)
def test_one_begun_on_its_day_counts_until_four_and_the_streak_waits(opened, later, streak):
    world = World(f"2026-12-{opened}+03:00", {KEY: json.dumps(first_format([LOCK]))})
    tab = world.open(link="#puzzle=2026-12-25")
    tab.type("1")
    world.sleep(later)
    assert world.open(link="#puzzle=2026-12-24").value("puzzle-streak") == streak // 2
    tab = tab.reload()
    tab.win()
    assert tab.value("puzzle-streak") == streak


@pytest.mark.parametrize(
    "rows", ["", "я", "4x6-1122.10", "4x6-1122.00-1122.10", "4x6-1122.40", "9x9-1122.10"]
)
def test_a_result_with_damaged_rows_is_set_aside_and_costs_no_other(rows):
    stored = json.dumps(first_format([rows, LOCK], "2026-12-25"))
    world = World(disk={KEY: stored})
    tab = world.open(link="#puzzle=daily")
    assert (tab.one("board")["mode"], tab.game.status) == ("puzzle", "playing")
    assert ("names nothing" in tab.notice, list(world.under("aside").values())) == (False, [stored])
    tab.win()
    assert tab.value("puzzle-streak") == 2


@pytest.mark.parametrize("packed", ["4x6 zzz", "4x6 0", "4x6 ", "4x7 000", "classic 00000"])
def test_so_is_one_of_todays_format(packed):
    stored = json.dumps({"days": ["2026-12-25 W 100 5 0 " + packed], "version": 2})
    world = World(disk={KEY: stored})
    assert world.open(link="#puzzle=daily").game.status == "playing"
    assert list(world.under("aside").values()) == [stored]


@pytest.mark.slow
def test_twelve_years_of_results_fit_in_storage_and_keep_their_rows(world):
    week = [World(seed=n).open(link=f"#puzzle={level_on(f'2027-01-1{n}')}") for n in range(7)]
    links = [link_of(tab.game.mode.board, tab.game.rows) for tab in week] * 626
    stored = first_format(links)
    merged = None
    for start in range(0, len(links), 2000):
        part = stored | {"days": stored["days"][start : start + 2000]}
        merged = merge_days(json.dumps(part), merged)
    assert len(merged) < LONGEST_VALUE
    assert [result_in(line).rows for line in parse_days(merged).values()] == links[::-1]
    world.disk[KEY] = merged
    tab = solve_on(world, 25)
    assert tab.value("puzzle-streak") == len(links) + 1
    assert_micropython_agrees(tab)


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


@pytest.mark.parametrize(("has_help", "level"), [(False, 4), (True, 1)])
def test_the_days_puzzle_leads_home_and_lifts_the_level_if_it_was_clean(world, has_help, level):
    tab = world.open(link="#puzzle=daily")
    tab.click(*["help"] * has_help)
    tab.win()
    tab.click("next")
    assert tab.one("mode-puzzle")["text"].endswith(f"Level {level}")
    tab.click("mode-puzzle")
    assert tab.game.details.level == level


def test_any_puzzle_can_be_sent(world):
    tab = world.open(link="#puzzle=4")
    tab.click("pause", "share")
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
    tab.click("confirm", "next")
    assert tab.game.details.level == 4
    tab.miss()
    tab.click("new-game")
    assert "may lower your level" in tab.page
