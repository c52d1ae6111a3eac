import random
from collections import Counter
from math import log2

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
    rate,
    strategy,
)
from tests.samples import all_codes, slow_candidates, slow_pegs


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


def test_the_public_names():
    assert set(codebreaker.__all__) >= {
        *("pegs", "codes_left", "rate", "best_guess", "strategy", "Rating", "Strategy", "Board"),
        *("CLASSIC", "HARD", "METHODS", "InvalidInputError", "NoCodeFitsError", "TooLargeError"),
    }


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


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("cells", "symbols"), [(1, 1), (1, 5), (2, 9), (3, 5), (4, 4), (7, 2)])
def test_shortcuts_change_no_choice_on_any_board(method, cells, symbols):
    board, codes = Board(cells, symbols), all_codes(cells, symbols)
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
    ],
)
def test_bad_and_oversized_requests_are_refused(call, error):
    with pytest.raises(error):
        call()
