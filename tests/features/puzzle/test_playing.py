"""Puzzles on the board: answering, levels, and what is kept."""

import json
from pathlib import Path

import pytest

from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.features.shared.puzzle_rating import KEY
from tests.samples import all_codes, slow_candidates, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

FIRST_FORMAT = Path(__file__).parents[2] / "formats/puzzles-v1/standing.json"


@pytest.fixture
def tab(world):
    return world.open(link="#puzzle")


def rows(tab):
    return [(row["code"], (int(row["solid"]), int(row["hollow"]))) for row in tab.all("row")]


def solve(tab, times=1):
    for _ in range(times):
        if tab.game.finished:
            tab.play_on()
        tab.win()


def standing(tab):
    shown = tab.one("puzzle-standing")
    return int(shown["level"]), int(shown["solved"])


@pytest.mark.parametrize(("level", "name"), [(1, "3x4"), (2, "4x6"), (5, "5x6")])
def test_the_one_code_that_fits_the_rows_solves_it(world, level, name):
    tab = world.open(link=f"#puzzle={level}")
    board = tab.one("board")
    assert (board["mode"], board["board"], board["status"]) == ("puzzle", name, "playing")
    assert "code" not in tab.one("secret")
    assert [tab.all(absent) for absent in ("hint", "remaining", "clock")] == [[]] * 3
    (answer,) = slow_candidates(all_codes(int(name[0]), int(name[2])), rows(tab))
    tab.guess(answer)
    assert (tab.one("board")["status"], tab.one("secret")["code"]) == ("won", answer)
    tab.click("next")
    assert tab.one("choose-level")["text"] == f"Puzzle · Level {level}"
    assert (world.under("record"), tab.state.summary.played) == ({}, 0)


@pytest.mark.parametrize("link", ["#puzzle=0", "#puzzle=6", "#puzzle=chain", "#puzzle=1 2"])
def test_a_level_that_there_is_not_opens_the_board_with_a_notice(world, link):
    tab = world.open(link=link)
    assert (tab.one("board")["mode"], "names nothing" in tab.notice) == ("classic", True)


def test_every_wrong_answer_adds_no_row_and_shows_one_that_it_truly_breaks(tab):
    given = rows(tab)
    for code in all_codes(3, 4):
        if code != tab.game.secret:
            tab.key("Delete")
            tab.guess(code)
            shown = tab.one("broken-row")
            index, supposed = int(shown["row"]) - 1, (int(shown["solid"]), int(shown["hollow"]))
            assert supposed == slow_pegs(code, given[index][0]) != given[index][1]
            assert "against" in tab.all("row")[index]["class"]
            assert tab.announced[-1].endswith("would have {} solid, {} hollow.".format(*supposed))
    assert (rows(tab), tab.one("draft")["code"]) == (given, code)


def test_the_level_rises_with_clean_solutions_and_falls_on_giving_up(tab):
    solve(tab, 2)
    assert "solve 1 more puzzle of level 1" in tab.announced[-1]
    solve(tab)
    assert (standing(tab), tab.announced[-1]) == ((2, 3), "You have reached level 2.")
    tab.play_on()
    assert tab.one("choose-level")["text"] == "Puzzle · Level 2"
    tab.press("symbol 1")  # An untouched one is skipped for free.
    tab.click("new-game")
    tab.go(-1)
    tab.press("give-up")
    assert tab.one("board")["status"] == "paused"
    tab.click("new-game", "confirm")
    assert (tab.one("board")["status"], tab.one("secret")["code"]) == ("lost", tab.game.secret)
    assert (standing(tab), tab.announced[-1]) == ((1, 3), "Back to level 1 for now.")


@pytest.mark.parametrize(("level", "is_told"), [(1, True), (5, False)])
def test_the_way_up_is_not_shown_to_one_who_chose_another_level(world, level, is_told):
    tab = world.open(link=f"#puzzle={level}")
    tab.miss()
    tab.key("Delete")
    tab.win()
    assert ("To go up" in tab.one("puzzle-standing")["text"]) == is_told


def test_slips_are_the_clues_seen_and_the_different_wrong_answers(world):
    tab = world.open(link="#puzzle=3")
    tab.miss()
    tab.key("Enter")
    tab.press("hint.clue")
    for cell, right in enumerate(tab.game.secret, 1):
        tab.press(*[f"note {cell} {right}"] * 2)
    tab.click("clue")
    assert not tab.all("clue-fact")
    assert len(tab.game.help.clues) > 1
    tab.win()
    assert "1 clue · 1 wrong answer" in tab.page
    assert standing(tab) == (1, 1)


def test_a_corrected_note_is_help(world):
    tab = world.open(link="#puzzle=2")
    for cell, right in enumerate(tab.game.secret, 1):
        tab.press(*[f"note {cell} {right}"] * 2)
    tab.press(f"note 0 {tab.game.secret[0]}", "hint.clue", "hint.clue")
    assert tab.all("wrong-note")
    tab = tab.reload()
    tab.win()
    assert (">1 clue<" in tab.page, standing(tab)) == (True, (1, 1))


def test_a_solved_puzzle_counts_once_however_often_its_link_is_solved(tab):
    solve(tab)
    tab.click("share")
    own = "#" + tab.one("share-text")["text"].partition("#")[2]
    lock = "#puzzle=3x10-682.10-614.01-206.02-738.00-780.01"
    reordered = "#puzzle=3x10-614.01-682.10-206.02-738.00-780.01"
    for link, solved in [(own, 1), (lock, 2), (lock, 2), (reordered, 2)]:
        tab.follow("#puzzle=1")
        tab.follow(link)
        tab.win()
        assert standing(tab)[1] == solved
    laptop = World(seed=1).open()
    laptop.import_file(tab.export_file())
    laptop.follow(lock)
    laptop.win()
    assert standing(laptop)[1] == 2


def test_each_level_keeps_its_puzzle_and_a_reload_loses_nothing(tab):
    tab.type("12")
    first = rows(tab)
    tab.click("choose-level", "level-4")
    tab = tab.reload()
    assert tab.one("choose-level")["text"] == "Puzzle · Level 4"
    tab.click("choose-level", "level-own")
    assert (rows(tab), tab.one("draft")["code"]) == (first, "12.")
    tab.win()
    tab = tab.reload()
    assert (tab.one("board")["status"], standing(tab)) == ("won", (1, 1))
    tab.press("screen boards", "play puzzle")
    assert tab.one("board")["status"] == "playing"


def test_a_puzzle_still_being_made_gives_way_to_another_game(world):
    tab = world.open(secret="1234")
    tab.held = ("later",)
    tab.press("play puzzle", "mode hard")
    tab.held = ()
    (making,) = [
        one for one in tab.effects if one.get("channel") == "open" and "idle" in one["request"]
    ]
    tab.send("reply", ticket=making["ticket"], answer=None)
    assert tab.one("board")["mode"] == "hard"


@pytest.mark.parametrize("kind", DEPTH_OF)
def test_practice_brings_its_kind_of_reason_and_moves_no_level(tab, kind):
    tab.press("play puzzle:" + kind)
    tab.press("hint.clue")
    while tab.one("clue-fact")["reason"] != kind:
        tab.press("hint.clue")
    tab.win()
    tab.play_on()
    tab.win()
    assert (tab.game.slot.text, standing(tab)) == ("puzzle:" + kind, (1, 2))


@pytest.mark.parametrize(("link", "fifth"), [("#puzzle", "retry"), ("#puzzle=1", "puzzle")])
def test_a_mistake_comes_up_after_four_puzzles_unless_a_level_was_chosen(world, link, fifth):
    tab = world.open(secret="1234")
    tab.guess("1111", "1111", "1234")
    tab.follow(link)
    solve(tab, 4)
    assert standing(tab)[1] == 4
    tab.play_on()
    assert (tab.game.slot.kind, tab.game.status) == (fifth, "playing")


def test_two_tabs_count_each_puzzle_once(world, tab):
    same, other = world.open(link="#puzzle"), world.open(link="#puzzle=2")
    same.type(same.game.secret)
    tab.key("Enter")
    same.key("Enter")
    other.win()
    assert standing(other) == (2, 2)


def test_backups_add_up_and_never_count_twice(tab):
    solve(tab, 3)
    laptop = World("2026-12-26T10:00:00+03:00", seed=1).open(link="#puzzle")
    laptop.import_file(tab.export_file())
    solve(laptop, 4)
    solve(tab)
    for _ in range(2):
        tab.import_file(laptop.export_file())
        laptop.import_file(tab.export_file())
    assert standing(tab.reload()) == standing(laptop.reload()) == (3, 8)


def test_the_first_format_opens():
    tab = World(disk={KEY: FIRST_FORMAT.read_text("utf-8")}).open(link="#puzzle")
    tab.win()
    assert standing(tab) == (3, 13)


@pytest.mark.parametrize("damage", [{"rating": -1}, {"counts": [["a"]]}, {"browser": 1}])
def test_a_damaged_standing_is_set_aside_and_a_backup_restores_it(damage):
    sound = json.loads(FIRST_FORMAT.read_text("utf-8"))
    world = World(disk={KEY: json.dumps(sound | damage)})
    tab = world.open()
    tab.import_file(tab.export_file() | {"stored": {"puzzles": sound}})
    assert list(world.under("aside").values()) == [json.dumps(sound | damage)]
    tab.press("play puzzle")
    assert tab.one("choose-level")["text"] == "Puzzle · Level 3"


def test_a_newer_standing_is_left_alone():
    world = World(disk={KEY: '{"version":2}'})
    world.open(link="#puzzle").win()
    assert world.disk[KEY] == '{"version":2}'


@pytest.mark.parametrize("damage", [{"note": ""}, {"note": "9 "}, {"guesses": []}])
def test_a_damaged_puzzle_is_set_aside_for_a_new_one(world, tab, damage):
    key = "codebreaker:game:puzzle"
    world.disk[key] = json.dumps(json.loads(world.disk[key]) | damage)
    tab = world.open(link="#puzzle")
    assert (len(world.under("aside")), tab.game.remaining) == (1, 1)


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = world.open(link="#puzzle=3", language="ru")
    tab.miss()
    tab.press("hint.clue", "hint.mark")
    solve(tab, 2)
    tab.import_file(
        tab.export_file() | {"stored": {"puzzles": json.loads(FIRST_FORMAT.read_text())}}
    )
    tab.click("choose-level", "level-own", "new-game", "confirm")
    tab.press("play puzzle:add-up")
    assert_micropython_agrees(tab)
