"""Strategies of one's own: an opening, a function, and the tree that comes of them."""

import doctest
from pathlib import Path

import pytest

from codebreaker import METHODS, Board, InvalidInputError, best_guess, codes_left, price, strategy
from tests.solver.slow import replayed

SMALL = Board(3, 4)


@pytest.mark.parametrize("method", [*METHODS, "optimal", "lookahead"])
@pytest.mark.parametrize("name", ["1x1", "2x10", "3x5", "3x6-unique", "4x4-unique"])
def test_a_tree_replays_to_its_distribution(method, name):
    board = Board.parse(name)
    result = strategy(board=board, method=method)
    assert replayed(result.tree, board) == result.distribution


def test_an_opening_is_played_and_the_method_takes_over():
    assert strategy(method="optimal", opening="1234").total == 5673
    result = strategy(method="minimax", opening="6655")
    assert result.opening == "6655"
    after = best_guess([("6655", (0, 1))], method="minimax").guess
    assert result.tree["next"]["0,1"]["guess"] == after


def test_a_function_is_given_the_codes_left_and_the_rows():
    def lowest(codes, rows):
        assert codes == codes_left(rows, board=SMALL)
        return codes[0]

    assert strategy(board=SMALL, method=lowest).tree == strategy(board=SMALL, method="first").tree


def test_a_function_may_waste_guesses_on_the_way():
    def survey_first(codes, rows):
        return ["111", "222", "333", "444"][len(rows)] if len(rows) < 4 else codes[0]

    result = strategy(board=SMALL, method=survey_first)
    assert result.distribution[:4] == (1, 1, 1, 1)
    assert replayed(result.tree, SMALL) == result.distribution


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda codes, rows: None, "at the opening.*None is not a code"),
        (lambda codes, rows: codes, "at the opening.*is not a code"),
        (lambda codes, rows: "129" if rows else "111", "after 111=0,0.*'129' is not a code"),
        (lambda codes, rows: "111", "never wins.*222 after 100 guesses"),
        (lambda codes, rows: codes[0] if len(codes) > 1 else "111", "never wins"),
    ],
)
def test_a_function_that_cannot_play_is_told_why(function, words):
    with pytest.raises(InvalidInputError, match=words) as raised:
        strategy(board=SMALL, method=function)
    assert len(str(raised.value)) < 200


@pytest.mark.parametrize(
    "work",
    [
        lambda progress: strategy(method="parts", progress=progress),
        lambda progress: strategy(method="lookahead", progress=progress),
        lambda progress: best_guess([("1111", (0, 0))], method="optimal", progress=progress),
        lambda progress: price("3344", [("1122", (1, 0))], progress=progress),
    ],
)
def test_progress_only_rises_and_may_stop_the_work(work):
    heard = []
    work(lambda *step: heard.append(step))
    assert len(heard) > 20
    assert heard == sorted(set(heard))
    assert {total for _, total in heard} == {heard[-1][0]}

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        work(interrupt)


@pytest.mark.slow
def test_the_manuals_examples():
    manual = Path(__file__).parents[2] / "docs/solver.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False)
    assert (failed, bool(attempted)) == (0, True)
