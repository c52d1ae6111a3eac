"""Clues, puzzles and reviews for programs, and at the command line."""

import json
import random
from collections import defaultdict

import numpy as np
import pytest

import codebreaker
from codebreaker import Board, InvalidInputError, TooLargeError
from codebreaker.core.coach.clues.facts import parse_fact
from tests.samples import slow_pegs
from tests.solver.shell import run, run_apart
from tests.solver.slow import every_code, seeded_game

LOCK = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]


def answer(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


@pytest.mark.parametrize("name", ["4x6", "3x5-unique", "1x3", "2x2", "2x9", "7x2", "9x2", "5x3"])
def test_each_clues_rows_prove_its_facts(name):
    board, told = Board.parse(name), 0
    for seed in range(4):
        rows = seeded_game(board, seed)
        for clue in codebreaker.explain(rows, board=name):
            codes = codebreaker.codes_left([rows[number - 1] for number in clue.rows], board=name)
            assert all(parse_fact(board, f).is_true_of(c) for f in clue.facts for c in codes), clue
            told += clue.text.isprintable()
    assert told


def test_one_code_needs_no_clue():
    assert codebreaker.explain([("1111", (4, 0))], board="4x1") == []


def test_the_lock_riddle_is_explained_in_the_players_symbols_and_language():
    found = answer("explain", "--board", "3x10", *LOCK)
    first = found["clues"][0]
    assert (found["remaining"], first["rows"], first["reason"]) == (1, [4], "no-pegs")
    assert first["facts"] == ["count 378:0"]
    assert "1 code left: 042" in run("explain", "--board", "3x10", *LOCK).stdout
    (clue,) = answer("explain", "--alphabet", "RGBYOP", "RRGG=0,0", LANG="ru_RU.UTF-8")["clues"]
    assert (clue["facts"], "[R] и [G]" in clue["text"]) == (["count RG:0"], True)


@pytest.mark.parametrize("level", [1, 3])
def test_a_puzzle_has_one_answer_and_its_seed_repeats_it(level):
    made = codebreaker.puzzle(level, 7)
    assert codebreaker.puzzle(np.int64(level), np.int64(7)) == made
    assert codebreaker.codes_left(made.rows, board=made.board) == [made.secret]
    printed = answer("puzzle", "--level", str(level), "--seed", "7")
    assert printed == json.loads(json.dumps(vars(made) | {"board": made.board.name}))
    shown = run("puzzle", "--level", str(level), "--seed", "7").stdout
    assert made.secret not in shown
    assert made.secret in run(*shown.splitlines()[-1].split()[1:]).stdout


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: codebreaker.puzzle(6), InvalidInputError),
        (lambda: codebreaker.puzzle(1, 0.5), InvalidInputError),
        (lambda: codebreaker.explain([("1122", (1, 0))] * 31), TooLargeError),
        (lambda: codebreaker.explain([], board="10x2"), TooLargeError),
        (lambda: codebreaker.explain([("1111", (1, 1))]), codebreaker.NoCodeFitsError),
        (lambda: codebreaker.review([]), InvalidInputError),
        (lambda: codebreaker.review([("1122", (4, 0))] * 2), InvalidInputError),
        (lambda: codebreaker.codes_left(board="big"), InvalidInputError),
        *[
            (lambda codes=codes: codebreaker.split(codes, "1122"), InvalidInputError)
            for codes in (["112"], ["11a2"], [1122], [[1]], "1122", None)
        ],
    ],
)
def test_refusals(call, error):
    with pytest.raises(error):
        call()


def test_a_review_adds_up():
    rows = codebreaker.parse_rows("111=0,0\n223=1,1\n324=3,0", board="easy")
    found = codebreaker.review(rows, board="easy")
    costs = sum(turn.cost for turn in found.turns)
    assert found.mean + costs - sum(found.luck) == pytest.approx(3)
    assert found.accuracy == round(100 * found.mean / (found.mean + costs))
    assert codebreaker.review(rows[:2], board="easy").accuracy is None


def test_a_review_from_the_secret():
    options = ["review", "--mode", "Easy"]
    with_pegs = answer(*options, "111=0,0", "223=1,1", "324=3,0")
    assert answer(*options, "--secret", "324", "111", "223=1,1", "-", given="324\n") == with_pegs
    wrong = run(*options, "--secret", "324", "223=2,0")
    assert (wrong.exit_code, "gives 223=1,1" in wrong.stderr) == (2, True)


def test_the_third_row_of_bulls_and_cows_is_priced_exactly():
    found = answer("review", "--mode", "bulls-and-cows", "5623=0,2", "9351=0,3", "3495=1,1")
    assert (round(found["turns"][2]["cost"], 3), found["turns"][2]["exact"]) == (0.086, True)
    assert round(found["mean"], 3) == 5.213


def test_split_agrees_with_the_slow_rules():
    codes, chance = every_code(Board(3, 10)), random.Random(1)
    for guess in chance.sample(codes, 10):
        classes = defaultdict(list)
        for code in codes:
            classes[slow_pegs(code, guess)].append(code)
        assert list(codebreaker.split(iter(codes), guess).items()) == sorted(classes.items())


def test_a_strategy_prints_its_figures_and_the_package_its_version():
    assert "total=206, mean=3.2188, worst=4" in str(
        codebreaker.strategy(board="easy", method="optimal")
    )
    assert run("--version").stdout.strip() == codebreaker.__version__


@pytest.mark.slow
def test_rows_that_are_piped_without_a_dash_get_a_note():
    done = run_apart("solve", "--json", input="1122=1,0\n")
    assert (json.loads(done.stdout)["remaining"], "add -" in done.stderr) == (1296, True)
