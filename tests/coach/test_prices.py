"""Verdicts, and the story of a game."""

import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codebreaker
from codebreaker.core.coach.prices.price import tell_story
from codebreaker.core.coach.prices.questions import hint_question, turn_question
from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.rules.board import Board, InvalidInputError
from tests.coach import price_jobs
from tests.coach.pricing import hint, review, rows_of, turn, turn_of, won_game
from tests.coach.runtime import on_micropython
from tests.coach.worker import ask

CLASSIC = Board(4, 6)
FRACTIONS = st.fractions(-20, 20, max_denominator=300_000)


def ratio(fraction):
    return Ratio(fraction.numerator, fraction.denominator)


@given(FRACTIONS, FRACTIONS)
def test_ratios_agree_with_fractions(one, other):
    a, b = ratio(one), ratio(other)
    assert ((a + b).numerator, (a + b).denominator) == (one + other).as_integer_ratio()
    assert a - b == ratio(one - other)
    assert (a < b, a <= b, a > b, a >= b) == (one < other, one <= other, one > other, one >= other)
    assert abs(Fraction(a.decimal(3)) - one) <= Fraction(1, 2000)


def test_halves_round_away_from_zero_and_zero_has_no_sign():
    texts = [Ratio(*pair).decimal(1) for pair in [(1, 4), (-1, 4), (-1, 30), (199, 20)]]
    assert texts == ["0.3", "-0.3", "0.0", "10.0"]


@pytest.mark.parametrize(
    ("rows", "guess", "cost", "verdict", "points"),
    [
        ((), "1122", "0.059", "good", 6),
        ((), "1111", "0.535", "weak", 53),
        ((("1234", (1, 3)),), "2314", "0.375", "fair", 38),
        ((("1123", (1, 2)), ("3321", (0, 3))), "1234", "0.000", "best", 0),
        ((("1234", (0, 2)),), "1234", "1.000", "wasted", 100),
    ],
)
def test_a_guess_gets_its_cost_and_verdict(rows, guess, cost, verdict, points):
    priced = turn_of(CLASSIC, rows, guess)
    assert (priced.cost.decimal(3), priced.verdict, priced.points()) == (cost, verdict, points)
    assert not turn_of(CLASSIC, rows, priced.better.guess).cost


def test_a_verdict_includes_its_upper_bound_and_no_cost_is_free():
    priced = turn_of(CLASSIC, (), "1122").replace(codes=1000, least=0)
    verdicts = [priced.replace(total=total).verdict for total in (0, 1, 200, 201, 450, 451)]
    assert verdicts == ["best", "good", "good", "fair", "fair", "weak"]
    assert priced.replace(total=1).points() == 1


def test_on_the_last_guess_only_the_chance_to_win_counts():
    rows = rows_of("1112", ["1116", "1111"])
    assert not hint(CLASSIC, rows).can_win
    last = hint(CLASSIC, rows, guesses_left=1)
    assert last.can_win
    assert turn_of(CLASSIC, rows, last.guess, guesses_left=1).verdict == "best"
    probe = turn_of(CLASSIC, rows, hint(CLASSIC, rows).guess, guesses_left=1)
    assert (probe.verdict, probe.better.guess) == ("weak", last.guess)


def test_the_library_names_a_code_that_can_win_for_the_last_guess():
    rows = rows_of("1112", ["1111", "1115", "1116"])
    price = codebreaker.price("2233", rows, last=True)
    assert (price.verdict, price.better in codebreaker.codes_left(rows)) == ("weak", True)
    assert price.better == hint(CLASSIC, rows, guesses_left=1).guess


def test_a_wasted_guess_costs_one_where_prices_are_estimates():
    board, row = Board(4, 10, False), ("0123", (0, 1))
    priced = turn(board, (row,), row)
    assert (priced.exact, priced.verdict, priced.cost) == (False, "wasted", Ratio(1))


@pytest.mark.parametrize("name", ["3x4", "4x6", "4x6-unique", "4x10-unique", "5x8"])
def test_the_story_adds_up_exactly_and_as_shown(name):
    board = Board.parse(name)
    for seed in range(2):
        turns = review(board, won_game(board, seed))
        assert all(Ratio(0) <= priced.cost <= Ratio(1) for priced in turns)
        for guesses in range(1, len(turns) + 1):
            story = tell_story(turns[:guesses], turns[guesses - 1].rest)
            assert story.mean + story.costs - story.luck == Ratio(guesses) + story.still_needed
            assert bool(story.still_needed) == (guesses < len(turns))
            shown = sum(cost - luck for cost, luck in story.rounded_turns(10))
            assert story.mean.rounded(10) + shown == 10 * guesses + story.still_needed.rounded(10)
        assert story.exact == (board.size <= 1296)


def test_a_game_given_up_still_needs_what_perfect_play_would():
    turns = review(CLASSIC, rows_of("6543", ["1111"]))
    story = tell_story(turns, turns[-1].rest)
    assert (story.mean, story.costs) == (Ratio(5625, 1296), Ratio(6318 - 5625, 1296))
    assert story.still_needed == Ratio(2463, 625)
    assert story.luck_by_turn == (Ratio(6318, 1296) - Ratio(1) - Ratio(2463, 625),)
    with pytest.raises(InvalidInputError):
        tell_story([], 0)


def test_both_interpreters_ask_and_judge_alike():
    jobs = []
    for board in (CLASSIC, Board(4, 10, False), Board(5, 8)):
        rows = won_game(board, 0)
        answers = [ask(turn_question(board, rows[:n], rows[n])) for n in range(len(rows))]
        jobs.append([board.name, rows, answers, ask(hint_question(board, rows[:-1]))])
    runs = on_micropython(jobs, price_jobs)["runs"]
    for job, run in zip(jobs, runs, strict=True):
        price_jobs.start(json.dumps(job))
        assert run["result"] == json.loads(price_jobs.advance())
