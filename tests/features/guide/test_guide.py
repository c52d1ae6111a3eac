"""The guide's figures are the engine's, and its prices are those that a review shows."""

import re
from itertools import combinations

import pytest

import codebreaker
from builder.words import translators
from codebreaker.core.coach.prices.price import FAIR_COST, GOOD_COST
from codebreaker.core.features.guide import guide
from codebreaker.core.features.guide.strategy import OPENINGS
from codebreaker.core.html import render
from codebreaker.core.rules.board import MAX_CODES
from codebreaker.core.rules.modes import CELLS, CLASSIC, HARD, SYMBOLS
from tests.coach.pricing import hint, rows_of, turn_of, won_game
from tests.samples import all_codes

GUIDE = " ".join(re.sub("<[^>]+>", " ", render(guide(translators()["en"]))).split())


def points(mode, rows, guess):
    return turn_of(mode.board, rows, guess).points(mode.multiplier)


def survey_prices(mode, opening, survey, pegs):
    answers = [(solid, pegs - solid) for solid in range(pegs + 1)]
    return sorted(points(mode, ((opening, answer),), survey) for answer in answers)


@pytest.mark.parametrize("mode", OPENINGS, ids=lambda mode: mode.key)
def test_the_guides_openings(mode):
    assert hint(mode.board, ()).guess == next(iter(OPENINGS[mode]))
    for opening in OPENINGS[mode]:
        worst, turn = (
            codebreaker.rate(opening, board=mode.board).worst,
            turn_of(mode.board, (), opening),
        )
        sign = "" if turn.exact else "≈ "
        assert f" {worst:,} {sign}{turn.points(mode.multiplier)} " in GUIDE


def test_the_price_of_classics_second_guess():
    none, one, two = (survey_prices(CLASSIC, "1122", "3344", pegs) for pegs in range(3))
    assert one[0] == one[-1]
    assert (
        f"costs {none[0]} points after no pegs, {one[0]} after one, "
        f"and {two[0]} to {two[-1]} after two"
    ) in GUIDE


def test_the_price_of_hards_second_guess():
    prices = [price for pegs in range(3) for price in survey_prices(HARD, "11234", "55678", pegs)]
    assert f"costs about {min(prices)} to {max(prices)} points" in GUIDE


def test_the_advice_for_two_or_three_codes_is_perfect_play():
    games = [won_game(CLASSIC.board, seed) for seed in range(40)]
    positions = [rows[:turn] for rows in games for turn in range(2, len(rows))]
    positions.append(rows_of("1112", ["1111", "1115", "1116"]))
    sizes = set()
    for rows in positions:
        left = codebreaker.codes_left(rows)
        if len(left) <= 3:
            sizes.add(len(left))
            telling = [a for a in left if len({codebreaker.pegs(b, a) for b in left}) == len(left)]
            assert {points(CLASSIC, rows, guess) for guess in telling or left} == {0}
    assert sizes >= {2, 3}


def test_the_price_of_playing_to_win_among_four_alike():
    rows = rows_of("1112", ["1111", "1116"])
    left = codebreaker.codes_left(rows)
    assert left == ["1112", "1113", "1114", "1115"]
    (price,) = {points(CLASSIC, rows, guess) for guess in left}
    assert f"any of the four costs {price} points" in GUIDE


def test_a_swap_usually_costs_points():
    prices = []
    for seed in range(6):
        rows = won_game(CLASSIC.board, seed)[:2]
        for first, second in combinations(range(4), 2):
            cells = list(rows[-1][0])
            if cells[first] != cells[second]:
                cells[first], cells[second] = cells[second], cells[first]
                prices.append(points(CLASSIC, rows, "".join(cells)))
    assert prices.count(0) < len(prices) / 4


def test_the_guides_scores():
    for mode in (CLASSIC, HARD):
        assert mode.score(4, 100) == mode.score(5, 0)
    assert CLASSIC.score(4, CLASSIC.time_limit) == CLASSIC.score(7, 0)
    assert (CLASSIC.rank(CLASSIC.score(4, 70)), CLASSIC.score(4, 70)) == ("pro", 930)
    for words in ("worth 100 seconds", "just three guesses", "guess 4 in 70 seconds", "930 a Pro"):
        assert words in GUIDE


def test_the_guides_deductions():
    assert min(HARD.board.symbols - len(set(code)) for code in all_codes(5, 8)) == 3
    for secret in all_codes(4, 6):
        if max(map(secret.count, secret)) < 3:
            earned = sum(codebreaker.pegs(secret, "1122") + codebreaker.pegs(secret, "3344"))
            assert 4 - earned == secret.count("5") + secret.count("6")
    assert not set("".join(codebreaker.codes_left([("1122", (0, 0))]))) & set("12")
    three = ["1112", "1113", "1114"]
    assert {codebreaker.pegs(a, b) for a in three for b in three if a != b} == {(3, 0)}


def test_the_guides_verdicts_and_boards():
    good, fair = GOOD_COST.decimal(1), FAIR_COST.decimal(2)
    assert f"Good up to {good} of a guess, Fair up to {fair}," in GUIDE
    classic, hard = (mode.score(4, 0) - mode.score(5, 0) for mode in (CLASSIC, HARD))
    assert f"worth {classic}, or {hard} in Hard" in GUIDE
    assert (
        f"{CELLS[0]} to {CELLS[-1]} cells and {SYMBOLS[0]} to {SYMBOLS[-1]} symbols, "
        f"up to {MAX_CODES:,} codes"
    ) in GUIDE


def test_the_guides_game_lengths():
    assert codebreaker.strategy(method="minimax").worst == 5
    classic, hard = turn_of(CLASSIC.board, (), "1123"), turn_of(HARD.board, (), "11223")
    assert f"average is {classic.least / classic.codes:.2f}," in GUIDE
    assert f"estimate is {hard.least / hard.codes:.1f}." in GUIDE
