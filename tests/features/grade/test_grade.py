"""The accuracy agrees with the library, and every takeaway is true of its game."""

import random
import re
from collections import Counter
from fractions import Fraction

import pytest

import codebreaker
from builder.chunks import translators
from codebreaker.core.coach.habits import HABITS, Move, habit_of
from codebreaker.core.coach.prices.story import tell_story
from codebreaker.core.coach.takeaway import takeaway
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.modes import mode_for
from codebreaker.solver.codes import codes_of
from codebreaker.solver.games import priced_game
from codebreaker.solver.prices import Pricer
from codebreaker.solver.progress import Meter
from tests.coach.pricing import rows_of, turn
from tests.samples import daily_entry, slow_pegs
from tests.stand_in.interpreters import assert_micropython_agrees


@pytest.fixture
def tab(world):
    world.grades = True
    return world.open("3456")


@pytest.mark.slow
def test_the_result_gets_an_accuracy_a_mark_for_each_row_and_a_takeaway(tab):
    tab.guess("1111", "2222", "3344", "3456")
    assert [mark["verdict"] for mark in tab.all("verdict")] == ["weak", "weak", "good", "good"]
    assert (tab.value("accuracy"), tab.one("takeaway")["row"]) == (77, "2")
    assert "Mix your symbols" in tab.announced[-1]
    tab.click("open-history", "open-play")
    assert tab.reload().value("accuracy") == 77
    assert_micropython_agrees(tab)


def test_a_loss_offers_an_easier_board_and_giving_up_has_no_accuracy(tab):
    tab.guess("1123")
    tab.click("new-game", "new-game")
    assert (tab.all("accuracy"), "No mistakes" in tab.one("takeaway")["text"]) == ([], True)
    tab.click("easier")
    assert tab.one("board")["board"] == "3x4"


def test_only_the_last_pegs_settling_the_code_is_no_blame(world):
    tab = world.open("1113")
    tab.guess(*["1111"] * 6, "1114", "1115", "1116", "1112")
    assert "Only your last pegs settled the code" in tab.page


def test_a_perfect_game_a_best_and_a_streak_are_moments_and_sound_is_off_at_first(world):
    world.grades = True
    tab = world.open("1123")
    tab.guess("1123")
    assert re.findall('moment">(.*?)<', tab.page) == ["New personal best", "Perfect game"]
    assert not [effect for effect in tab.effects if effect["type"] == "sound"]
    tab.import_games([daily_entry("2026-12-24")])
    tab.press("settings.set sound", "mode daily")
    tab.guess("1111", "1123")
    assert "2 days in a row" in tab.page
    assert len([effect for effect in tab.effects if effect["type"] == "sound"]) == 3


def seeded_game(name, seed):
    """By players from careless to careful, some of whom change one cell at a time."""
    choose, mode = random.Random(seed), mode_for(name)
    left = codes = codebreaker.codes_left([], board=mode.board)
    secret, guesses, care = choose.choice(codes), [], choose.choice([0.2, 0.6, 0.9, 1])
    while secret not in guesses and len(guesses) < mode.guesses:
        guesses.append(choose.choice(left if choose.random() < care else codes))
        left = [c for c in left if slow_pegs(c, guesses[-1]) == slow_pegs(secret, guesses[-1])]
    return begin_game(Slot("own"), mode, secret, "").replace(guesses=tuple(guesses))


def check_remark(game, index, said):
    guess, rows = game.guesses[index], rows_of(game.secret, game.guesses[:index])
    left = codebreaker.codes_left(rows, board=game.mode.board)
    classes = Counter(slow_pegs(code, guess) for code in left)
    numbers = [int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", said)]
    named = rows[numbers[0] - 1] if re.search(r"[Rr]ow \d", said) else ("", ())
    claims = {
        "ruled this out": lambda: slow_pegs(guess, named[0]) != named[1],
        "repeats row": lambda: named[0] == guess,
        "only one cell": lambda: slow_pegs(guess, named[0])[0] == len(guess) - 1,
        "times tells": lambda: max(Counter(guess).values()) == numbers[0],
        "could leave": lambda: numbers == [max(classes.values()), len(left)],
        "two codes left": lambda: len(left) == 2 and guess not in left,
        "your last guess": lambda: index == 9 and guess not in left,
        "win certain": lambda: index == 8 and max(classes.values()) > 1,
    }
    made = [is_true() for claim, is_true in claims.items() if claim in said]
    assert made and all(made), said  # noqa: PT018


@pytest.mark.slow
@pytest.mark.parametrize(("name", "games"), [("3x5", 440), ("4x4", 40), ("4x6", 20)])
def test_seeded_games_against_the_library(name, games, monkeypatch):
    pricer = Pricer(codes_of(Board.parse(name)), Meter(None, 1))
    monkeypatch.setattr("codebreaker.solver.games.Pricer", lambda *_: pricer)  # proves things once
    t, habits = translators()["en"], Counter()
    for seed in range(games):
        game = seeded_game(name, seed)
        board, rows = game.mode.board, game.rows
        turns = [turn(board, rows[:n], row, 10 - n) for n, row in enumerate(rows)]
        theirs = priced_game(list(rows), board)[1]
        mean = Fraction(theirs[0].least, board.size)
        costs = sum(Fraction(one.total - one.least, one.remaining) for one in theirs)
        assert tell_story(turns, 0).accuracy == int(100 * mean / (mean + costs) + Fraction(1, 2))

        found, mistakes = (
            takeaway(t, game, turns),
            [n for n, one in enumerate(turns) if one.is_mistake],
        )
        assert ("No mistakes" in found.advice) == (not mistakes)
        if mistakes and found.row < 9:
            assert theirs[found.row - 1].cost == pytest.approx(
                max(one.cost for one in theirs), abs=0.001
            )
        for index in mistakes:
            move = Move(rows=rows[:index], price=turns[index])
            habit = habit_of(move)
            check_remark(game, index, habit.remark(t, move) + " " + habit.advice(t))
            habits[habit.name] += turns[index].verdict == "weak"
    print(name, habits)
    assert habits[HABITS[-1].name] <= 0.1 * habits.total()  # the one that fits any guess


def test_a_worker_that_fails_says_so(tab):
    tab.guess("3456")
    tab.play_on()
    tab.offline = True
    tab.win()
    assert "no grade yet" in tab.page
