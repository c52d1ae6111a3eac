import gc
import pickle
import random
import tracemalloc
from collections import Counter
from math import log2

import numpy as np
import pytest

import codebreaker
from codebreaker import (
    CLASSIC,
    HARD,
    METHODS,
    Board,
    InvalidInputError,
    NoCodeFitsError,
    TooLargeError,
    best_guess,
    codes_left,
    price,
    rate,
    strategy,
)
from codebreaker.core.rules.real_boards import USUAL_RULES, suspects
from tests.samples import all_codes, slow_candidates, slow_pegs
from tests.solver.slow import every_code, seeded_game


def slow_best(codes, left, method):
    def rank(guess):
        sizes = sorted(Counter(slow_pegs(code, guess) for code in left).values())
        cost = {
            "expected": sum(size * size for size in sizes) - (guess in left),
            "minimax": max(sizes),
            "parts": -len(sizes),
            "entropy": round(sum(size * log2(size) for size in sizes), 7),
            "first": 0,
        }[method]
        return cost, guess not in left, guess

    return min(codes, key=rank)


@pytest.mark.parametrize(
    ("method", "opening", "total", "distribution"),
    [
        ("minimax", "1122", 5801, (1, 6, 62, 533, 694)),
        ("expected", "1123", 5696, (1, 10, 54, 645, 583, 3)),
        ("parts", "1123", 5668, (1, 12, 72, 635, 569, 7)),
        ("first", "1111", 7471, (1, 4, 25, 108, 305, 602, 196, 49, 6)),
    ],
)
def test_the_known_classic_strategies(method, opening, total, distribution):
    result = strategy(method=method)
    assert (result.opening, result.total, result.distribution) == (opening, total, distribution)


@pytest.mark.parametrize(
    ("method", "distribution"),
    [
        ("first", (1, 13, 108, 596, 1668, 1768, 752, 129, 5)),
        ("minimax", (1, 3, 44, 515, 2124, 2151, 202)),
        ("expected", (1, 4, 59, 574, 2430, 1885, 87)),
        ("parts", (1, 11, 80, 556, 2277, 1929, 183, 3)),
    ],
)
def test_the_known_strategies_for_bulls_and_cows(method, distribution):
    assert strategy(board=Board(4, 10, repeats=False), method=method).distribution == distribution


def test_entropy_is_near_its_known_total():
    result = strategy(method="entropy")
    assert (result.opening, result.total) == ("1234", pytest.approx(5722, abs=3))


@pytest.mark.parametrize(
    ("board", "rows", "known"),
    [
        (CLASSIC, [("1122", (1, 0))], (256, "1344", 31.54, 44)),
        (HARD, [("11234", (1, 1)), ("55671", (0, 2))], (1050, "18784", 103.23, 172)),
    ],
)
def test_the_known_positions(board, rows, known):
    best, left = best_guess(rows, board=board), codes_left(rows, board=board)
    assert (len(left), best.guess, round(best.expected, 2), best.worst) == known


@pytest.mark.slow
def test_minimax_breaks_every_secret_within_five_guesses():
    advice, lengths = {}, []
    for secret in all_codes(4, 6):
        rows = ()
        while not rows or rows[-1][0] != secret:
            if rows not in advice:
                advice[rows] = best_guess(rows, method="minimax").guess
            rows += ((advice[rows], slow_pegs(secret, advice[rows])),)
        lengths.append(len(rows))
    assert (max(lengths), sum(lengths)) == (5, 5801)


@pytest.mark.slow
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "name",
    [
        *("1x1", "1x5", "2x9", "2x10", "3x5", "4x4", "7x2"),
        *("1x1-unique", "2x10-unique", "3x7-unique", "4x5-unique", "5x5-unique"),
    ],
)
def test_shortcuts_change_no_choice_on_any_board(method, name):
    board = Board.parse(name)
    codes = every_code(board)
    for seed in range(3):
        secret, *guesses = random.Random(seed).choices(codes, k=4)
        for turn in range(bool(seed), 4):
            rows = [(guess, slow_pegs(secret, guess)) for guess in guesses[:turn]]
            left = slow_candidates(codes, rows)
            assert codes_left(rows, board=board) == left
            chosen = best_guess(rows, board=board, method=method)
            assert chosen.guess == slow_best(codes, left, method)


def test_rating_any_guess():
    rows = [("1111", (3, 0)), ("1115", (3, 0)), ("1116", (3, 0))]
    inside, outside = rate("1112", rows), rate("2233", rows)
    assert (inside.expected, inside.worst, inside.parts, inside.possible) == (4 / 3, 2, 2, True)
    assert (outside.expected, outside.worst, outside.possible) == (1, 1, False)
    assert outside.entropy == pytest.approx(log2(3))


def test_advice_on_the_largest_board_reports_progress():
    heard, rows = [], [("112233", (1, 1)), ("445566", (0, 2)), ("123678", (2, 2))]
    best = best_guess(rows, board=Board(6, 8), progress=lambda *step: heard.append(step))
    left = codes_left(rows, board=Board(6, 8))
    assert heard[-1] == (len(left), len(left))
    assert best.expected <= min(rate(code, rows, board=Board(6, 8)).expected for code in left[:5])


def test_contradictory_rows_name_the_first_that_leaves_nothing():
    with pytest.raises(NoCodeFitsError, match=r"row 2 \(1111=1,0\)") as raised:
        codes_left([("1122", (0, 0)), ("1111", (1, 0)), ("3333", (4, 0))])
    assert raised.value.row == 2


@pytest.mark.slow
@pytest.mark.parametrize("name", ["3x4", "4x5-unique", "3x10"])
def test_the_suspects_are_the_rows_without_which_some_code_fits(name):
    board = Board.parse(name)
    codes, counts = every_code(board), set()
    for seed in range(60):
        rows = seeded_game(board, seed)[:5]
        for index in random.Random(seed).choices(range(len(rows)), k=3):
            rows[index] = (rows[index][0], slow_pegs(codes[seed], rows[index][0]))
        if slow_candidates(codes, rows):
            assert suspects(board, rows, USUAL_RULES.secrets(board)) == []
            continue
        without = [slow_candidates(codes, rows[:n] + rows[n + 1 :]) for n in range(len(rows))]
        with pytest.raises(NoCodeFitsError) as raised:
            codes_left(rows, board=board)
        assert pickle.loads(pickle.dumps(raised.value)).suspects == {
            n + 1: sorted({slow_pegs(code, rows[n][0]) for code in fitting})
            for n, fitting in enumerate(without)
            if fitting
        }
        counts.add(len(raised.value.suspects))
    assert counts >= {0, 1, 2}


def test_numpy_values_are_as_good_as_plain_ones():
    rows = [(np.str_("1122"), np.array([1, 0], np.uint8))]
    assert best_guess(rows, method="lookahead", width=np.int64(1)) == best_guess(
        [("1122", (1, 0))], method="lookahead", width=1
    )


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Board(7, 8), TooLargeError),
        (lambda: Board(10**9, 10**9), TooLargeError),
        (lambda: strategy(board=Board(6, 6)), TooLargeError),
        (lambda: Board(0, 6), InvalidInputError),
        (lambda: codebreaker.pegs("1122", "112"), InvalidInputError),
        (lambda: rate("1127"), InvalidInputError),
        (lambda: codes_left([("1122", (3, 2))]), InvalidInputError),
        (lambda: codes_left(["1122=1,0"]), InvalidInputError),
        (lambda: best_guess(method="luck"), InvalidInputError),
        (lambda: best_guess(method=[]), InvalidInputError),
        (lambda: strategy(method=np.array([1, 2])), InvalidInputError),
        (lambda: best_guess(board=(4, 6)), InvalidInputError),
        (lambda: rate("1122", board="4 by 6"), InvalidInputError),
        (lambda: strategy(board=None), InvalidInputError),
        (lambda: codes_left(None), InvalidInputError),
        (lambda: codes_left([("1122", (1.0, 0))]), InvalidInputError),
        (lambda: codes_left([("1122", np.array([200, 56], np.uint8))]), InvalidInputError),
        (lambda: price(1122), InvalidInputError),
        (lambda: price("1123", board=Board(4, 6, repeats=False)), InvalidInputError),
        (lambda: strategy(opening=""), InvalidInputError),
        (lambda: strategy(progress=True), InvalidInputError),
        (lambda: best_guess(width=2), InvalidInputError),
        (lambda: best_guess(method="lookahead", width=0), InvalidInputError),
        (lambda: best_guess(method="lookahead", width=1.5), InvalidInputError),
        (lambda: best_guess(board=HARD, method="optimal"), TooLargeError),
        (lambda: strategy(board=Board(4, 9), method="optimal"), TooLargeError),
    ],
)
def test_bad_and_oversized_requests_are_refused(call, error):
    with pytest.raises(error):
        call()


def test_a_search_gives_its_memory_back_without_waiting_for_the_collector():
    def search():
        strategy(board=Board(3, 6), method="optimal")
        price("1234", [("1122", (1, 0))])

    search()  # What is kept for a board, and not for a search, is there after this.
    gc.disable()
    tracemalloc.start()
    try:
        search()
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert kept < peak / 4
