"""The names, arguments, fields and statuses that the manual gives."""

import json
import pickle
from dataclasses import asdict

import pytest

import codebreaker
from codebreaker import Board, NoCodeFitsError, Strategy
from tests.solver.shell import run

ROWS = [("112", (1, 0)), ("134", (0, 2))]


def test_a_star_import():
    names = {}
    exec("from codebreaker import *", names)
    assert names["METHODS"] == ("expected", "minimax", "parts", "entropy", "first")
    assert (names["CLASSIC"], names["HARD"]) == (names["Board"](4, 6), names["Board"](5, 8))
    for error in ("InvalidInputError", "NoCodeFitsError", "TooLargeError"):
        assert issubclass(names[error], ValueError)
    for name in ("pegs", "codes_left", "rate", "best_guess", "strategy", "Rating", "Strategy"):
        assert names[name] is getattr(codebreaker, name)
        assert name in dir(codebreaker)


def test_every_argument_by_its_name():
    board, heard = Board(cells=3, symbols=4), []
    assert codebreaker.pegs(secret="1234", guess="1122") == (1, 1)
    assert codebreaker.codes_left(rows=iter(ROWS), board=board) == ["313", "342"]
    assert codebreaker.rate(guess="123", rows=ROWS, board=board).worst == 1
    options = {"board": board, "method": "minimax", "progress": lambda *step: heard.append(step)}
    assert codebreaker.best_guess(rows=ROWS[:1], **options).guess == "133"
    assert codebreaker.strategy(**options) == Strategy(opening="123", distribution=(1, 3, 31, 29))
    assert heard[-1] == (64, 64)


def test_a_rating_has_these_fields():
    fields = {"guess": "1122", "expected": 265_077 / 1296, "worst": 256, "parts": 13}
    fields |= {"entropy": pytest.approx(2.8851, abs=1e-4), "possible": True}
    assert asdict(codebreaker.rate("1122")) == fields


def test_a_strategy_is_a_value_of_its_opening_and_distribution():
    result = codebreaker.strategy(board=Board(2, 2))
    assert {result} == {Strategy(opening="11", distribution=(1, 2, 1))}
    assert (result.total, result.worst, result.mean) == (8, 3, 2)


def test_a_board_is_a_value_of_its_cells_and_symbols():
    board = Board(4, 6)
    assert (board.cells, board.symbols, board.size) == (4, 6, 1296)
    assert {board: "classic"}[Board(**{"cells": 4, "symbols": 6})] == "classic"
    assert repr(Board.parse("4x10-unique")) == "Board(cells=4, symbols=10, repeats=False)"
    assert pickle.loads(pickle.dumps(board)).size == 1296


def test_a_review_takes_up_to_30_rows():
    rows = [("111", (0, 0))] * 30
    assert len(codebreaker.review(rows, board="easy").turns) == 30
    with pytest.raises(codebreaker.TooLargeError, match="30 rows"):
        codebreaker.review([*rows, rows[0]], board="easy")


def test_an_error_can_cross_processes():
    error = pickle.loads(pickle.dumps(NoCodeFitsError("No code fits.", 2)))
    assert (str(error), error.row, error.args) == ("No code fits.", 2, ("No code fits.", 2))


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (
            "solve --pegs 3 --symbols 4 --method parts --json 112=1,0 134:0/2",
            {
                "remaining": 2,
                "best": {
                    "guess": "313",
                    "expected": 0.5,
                    "worst": 1,
                    "parts": 2,
                    "entropy": 1.0,
                    "possible": True,
                },
                "codes": ["313", "342"],
            },
        ),
        (
            "strategy --pegs 2 --json",
            {
                "opening": "12",
                "distribution": [1, 3, 7, 21, 4],
                "total": 132,
                "worst": 5,
                "mean": 3.6667,
            },
        ),
    ],
)
def test_the_whole_json(arguments, printed):
    assert json.loads(run(*arguments.split()).stdout) == printed


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("solve 1122=1,0", 0), ("solve 1122=3,1", 1), ("solve 1122", 2), ("solve --what", 2)],
)
def test_the_exit_statuses(arguments, status):
    assert run(*arguments.split()).exit_code == status
