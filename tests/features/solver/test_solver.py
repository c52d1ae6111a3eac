"""The solver for a real board."""

import json
import random
import re

import pytest

from codebreaker.core.features.solver.details import MOST_ROWS
from tests.rules.slow import codes_of
from tests.samples import slow_candidates, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.player import KEYS, offered_actions
from tests.stand_in.tab import World

SEVEN_LEFT = [("1122", (1, 0)), ("1344", (0, 1)), ("3526", (1, 2))]


@pytest.fixture
def solver(world):
    return world.open(link="#solver")


def enter(tab, *rows):
    for guess, (solid, hollow) in rows:
        tab.key("Delete")
        tab.type(guess)
        tab.click(f"answer-{solid}-{hollow}")


def rows_of(tab):
    return [(row["code"], (int(row["solid"]), int(row["hollow"]))) for row in tab.all("row")]


@pytest.mark.parametrize("board", ["3x4", "4x6", "4x6-unique", "4x10-unique", "5x5"])
def test_following_the_advice_breaks_the_code_and_every_sentence_is_true(board):
    codes = codes_of(board)
    for secret in random.Random(1).sample(codes, 3):
        tab, left = World().open(link="#solver=" + board), codes
        assert (tab.one("board")["mode"], tab.one("board")["board"]) == ("solver", board)
        while not tab.all("solved"):
            advice = tab.one("hint-guess")
            assert tab.one("draft")["code"] == advice["code"]
            assert tab.value("remaining") == len(left)
            assert [one["code"] for one in tab.all("candidate")] == left * (1 < len(left) <= 8)
            assert ("The code is certain" in advice["text"]) == (left == [secret])
            solid, hollow = pegs = slow_pegs(secret, advice["code"])
            tab.click(f"answer-{solid}-{hollow}")
            left = slow_candidates(left, [(advice["code"], pegs)])
        assert rows_of(tab)[-1][0] == secret
        assert f"{len(rows_of(tab))} guess" in tab.one("solved")["text"]
        assert (tab.all("clock"), tab.world.under("record"), tab.state.summary.played) == (
            [],
            {},
            0,
        )


def test_the_advice_gives_way_to_what_was_played_and_comes_back(solver):
    advice = solver.one("hint-guess")["code"]
    solver.type("65")
    assert solver.one("draft")["code"] == "65.."
    solver.click("answer-1-0")
    assert (solver.notice, rows_of(solver)) == ("Fill 2 more cells first.", [])
    solver.click("use-hint")
    assert solver.one("draft")["code"] == advice
    solver.key("Enter")
    assert {"type": "focus", "id": "answers"} in solver.effects
    assert rows_of(solver) == []


def test_late_advice_leaves_the_players_row_alone_and_a_failed_search_is_tried_again(solver):
    solver.offline = True
    solver.click("answer-0-0")
    assert (solver.all("hint-guess"), solver.value("remaining")) == ([], 81)
    solver.type("66")
    solver.offline = False
    solver.click("try-again")
    assert (solver.one("draft")["code"], len(solver.all("hint-guess"))) == ("66..", 1)


def test_a_search_that_a_screen_stopped_goes_on_afterwards(solver):
    solver.held = ("search",)
    solver.click("answer-0-0", "open-settings")
    solver.held = ()
    solver.to_board()
    assert solver.one("hint-guess")["code"] == solver.one("draft")["code"]


def test_a_repeat_is_refused_where_the_board_forbids_it(world):
    tab = world.open(link="#solver=4x6-unique")
    enter(tab, ("1123", (1, 1)))
    assert ("No repeats" in tab.notice, rows_of(tab)) == (True, [])


@pytest.mark.parametrize("board", ["3x4", "4x6", "4x6-unique"])
def test_suspects_and_their_pegs_are_those_of_brute_force(board):
    codes, chance, counts = codes_of(board), random.Random(2), set()
    for _ in range(12):
        secret, *guesses = chance.sample(codes, 6)
        rows = [(guess, slow_pegs(secret, guess)) for guess in guesses]
        for index in chance.sample(range(5), chance.choice([1, 1, 3])):
            rows[index] = (guesses[index], slow_pegs(chance.choice(codes), guesses[index]))
        tab = World().open(link="#solver=" + board)
        tab.held = ("search",)
        enter(tab, *[row for row in rows if row[1][0] < len(secret)])
        rows = rows_of(tab)
        if slow_candidates(codes, rows):
            assert tab.all("suspects") == []
            continue
        mends = {
            (index + 1, *slow_pegs(code, guess))
            for index, (guess, _) in enumerate(rows)
            for code in slow_candidates(codes, rows[:index] + rows[index + 1 :])
        }
        numbers = sorted({mend[0] for mend in mends})
        counts.add(len(numbers))
        assert tab.one("suspects")["rows"] == ",".join(map(str, numbers))
        offered = re.findall(r'data-testid="mend-(\d)-(\d)-(\d)"', tab.page)
        plain = sorted(mend for mend in mends if mend[1] < len(secret))
        wins = sorted(mend for mend in mends if mend[0] not in {other[0] for other in plain})
        assert [tuple(map(int, mend)) for mend in offered] == plain + wins
        if mends:
            tab.click("mend-{}-{}-{}".format(*min(mends)))
            assert tab.value("remaining") == len(slow_candidates(codes, rows_of(tab))) > 0
    assert len(counts) > 1


def test_any_row_can_be_corrected_or_taken_back(solver):
    enter(solver, *SEVEN_LEFT)
    solver.type("66")
    solver.click("correct-1", "correct-2")
    assert solver.one("draft")["code"] == "1344"
    solver.click("cancel-correction")
    assert (solver.one("draft")["code"], rows_of(solver)) == ("66..", SEVEN_LEFT)
    solver.click("correct-2", "answer-0-2", "correct-1")
    solver.type("1133")
    solver.click("answer-1-0")
    mended = [("1133", (1, 0)), ("1344", (0, 2)), SEVEN_LEFT[2]]
    assert rows_of(solver) == mended
    assert solver.value("remaining") == len(slow_candidates(codes_of("4x6"), mended))
    solver.click("correct-1", "take-back")
    assert rows_of(solver) == mended[1:]
    solver.click("take-back")
    assert (rows_of(solver), solver.one("draft")["code"]) == (mended[1:2], "3526")


def test_a_miscounted_win_is_taken_back_or_suspected(solver):
    enter(solver, ("1122", (1, 0)), ("1344", (4, 0)))
    solver = solver.reload()
    assert (len(solver.all("solved")), solver.all("draft")) == (1, [])
    solver.click("take-back")
    assert solver.value("remaining") == 256
    enter(solver, ("6666", (4, 0)))
    assert (solver.all("solved"), solver.one("suspects")["rows"]) == ([], "1,2")


def test_starting_again_asks_first(solver):
    enter(solver, *SEVEN_LEFT)
    solver.click("new-game")
    solver.go(-1)
    assert rows_of(solver) == SEVEN_LEFT
    solver.click("new-game", "confirm")
    assert (rows_of(solver), solver.value("remaining"), solver.at) == ([], 1296, 0)


def test_each_board_keeps_its_rows_and_the_last_is_reopened(world, solver):
    enter(solver, *SEVEN_LEFT)
    solver.click("change-board", "choose-cells-3", "use-board")
    enter(solver, ("123", (1, 1)))
    solver.click("correct-1")
    solver = solver.reload()
    assert (solver.one("draft")["code"], rows_of(solver)) == ("123", [])  # still a correction
    solver.click("cancel-correction")
    assert rows_of(solver) == [("123", (1, 1))]
    assert solver.one("draft")["code"] == solver.one("hint-guess")["code"]
    solver.click("mode-hard")
    assert world.open(link="#solver").one("board")["board"] == "3x6"
    assert rows_of(world.open(link="#solver=4x6")) == SEVEN_LEFT


def test_it_goes_on_past_the_usual_number_of_guesses(solver):
    enter(solver, *[("1111", (0, 0))] * (MOST_ROWS + 1))
    assert "no room" in solver.notice
    solver = solver.reload()
    assert (len(rows_of(solver)), solver.value("remaining"), solver.notice) == (MOST_ROWS, 625, "")


def test_another_tab_follows_rows_and_corrections(world, solver):
    other = world.open(link="#solver")
    enter(solver, SEVEN_LEFT[0])
    world.wait(1)
    assert other.value("remaining") == 256
    other.click("correct-1", "answer-0-4")
    world.wait(1)
    assert (solver.value("remaining"), solver.one("hint-guess")["code"]) == (1, "2211")


def test_colours_are_named_remembered_and_backed_up(solver):
    solver.click("open-colours", "colour-white", "colour-black", "colours-done")
    enter(solver, SEVEN_LEFT[0])
    assert "circle (white), triangle (black)" in " ".join(solver.announced)
    elsewhere = World().open(language="ru")
    elsewhere.import_file(solver.export_file())
    elsewhere.follow("#solver")
    assert elsewhere.one("symbol-2")["aria-label"] == "треугольник (цвет чёрный)"
    solver.click("new-game", "confirm", "change-board", "choose-symbols-7", "use-board")
    solver = solver.reload()
    assert [solver.one(f"symbol-{n}")["aria-label"] for n in (1, 3)] == ["circle (white)", "square"]
    assert (
        'class="symbol painted white" viewBox="0 0 40 40" aria-hidden="true"><use href="#s1"'
        in solver.page
    )
    solver.click("open-colours", "reset-colours", "close")
    assert "painted" not in solver.page


@pytest.mark.parametrize(
    "damage", [{"answers": []}, {"answers": [[4, 1]]}, {"secret": "1234"}, {"guesses": ["12"]}]
)
def test_damaged_rows_are_set_aside(world, solver, damage):
    enter(solver, SEVEN_LEFT[0])
    key = "codebreaker:game:solver:classic"
    world.disk[key] = damaged = json.dumps(json.loads(world.disk[key]) | damage)
    tab = world.open(link="#solver")
    assert ("set aside" in tab.notice, rows_of(tab)) == (True, [])
    assert list(world.under("aside").values()) == [damaged]


@pytest.mark.slow
def test_a_random_player_breaks_nothing(world):
    chance, tab = random.Random(3), world.open(link="#solver=3x4")
    for _ in range(400):
        actions = [
            one for one in offered_actions(tab) if one.startswith(("solver.", "new", "back"))
        ]
        actions = [one for one in actions if one != "solver.ask-for-board"]
        if chance.random() < 0.25:
            tab.key(chance.choice(KEYS))
        else:
            tab.press(chance.choice(actions))
        tab = tab.reload() if chance.random() < 0.03 else tab
        left = slow_candidates(codes_of("3x4"), tab.game.rows)
        assert [int(one["value"]) for one in tab.all("remaining")] in ([], [len(left)])
    assert world.under("aside") == {}


@pytest.mark.slow
def test_micropython_agrees(world):
    tab = world.open(link="#solver", language="ru")
    tab.click("open-colours", "colour-red", "colour-of-5", "colour-grey", "colours-done")
    enter(tab, *SEVEN_LEFT, ("1111", (3, 0)))
    tab.click("correct-4", "answer-0-0", "take-back", "change-board", "choose-cells-6")
    tab.click("choose-symbols-9", "choose-symbols-8", "use-board")
    tab.held = ("search",)
    enter(tab, ("112233", (1, 1)), ("112233", (0, 2)))
    assert tab.one("suspects")["rows"] == "1,2"
    assert_micropython_agrees(tab)


def test_more_lists_a_board_only_until_it_is_solved(world):
    tab = world.open(link="#solver")
    for answer, is_listed in (("answer-1-0", True), ("answer-4-0", False)):
        tab.follow("#solver")
        tab.key("Delete")
        tab.type("1122" if is_listed else "1333")
        tab.click(answer, "open-boards")
        assert bool(tab.all("resume-solver:classic")) == is_listed
