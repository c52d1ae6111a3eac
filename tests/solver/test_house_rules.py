"""Blanks, any guess and no leading zero: at the command line, and in the page's solver."""

import json
import random
from collections import Counter
from itertools import product

import pytest

from codebreaker import Board
from codebreaker.core.coach.prices.hint import read_hint
from codebreaker.core.coach.prices.questions import house_hint_question
from codebreaker.core.rules.real_boards import HouseRules
from tests.coach.worker import ask
from tests.samples import slow_pegs
from tests.solver.shell import run
from tests.solver.slow import every_code
from tests.stand_in.interpreters import assert_micropython_agrees
from tests.stand_in.tab import World

BULLS = ["--board", "4x10-unique"]


def solve(*arguments):
    return json.loads(run("solve", "--json", *arguments).stdout)


@pytest.mark.parametrize(
    ("arguments", "remaining"),
    [
        (["11__=1,0"], 250),
        (["1___=0,0"], 625),
        ([*BULLS, "--any-guess", "1123=1,1"], 588),
        ([*BULLS, "--no-leading-zero", "7069=0,3", "5238=1,0", "2970=2,1"], 1),
    ],
)
def test_codes_left(arguments, remaining):
    assert solve(*arguments)["remaining"] == remaining


def test_a_blank_cannot_earn_a_peg():
    refused = run("solve", "1___=2,0")
    assert (refused.exit_code, "row 1 (1___=2,0)" in refused.stderr) == (1, True)


@pytest.mark.parametrize("seed", range(8))
def test_advice_keeps_to_the_rules_and_is_the_best_that_does(seed):
    chance, board = random.Random(seed), Board(3, 10, False)
    rules = HouseRules(blanks=True, any_guess=seed % 2 == 1, no_leading_zero=seed > 1)
    options = (
        ["--board", board.name]
        + ["--any-guess"] * rules.any_guess
        + ["--no-leading-zero"] * rules.no_leading_zero
    )
    allowed = (
        ["".join(code) for code in product(board.digits, repeat=3)]
        if rules.any_guess
        else every_code(board)
    )
    allowed = [code for code in allowed if code[0] != "0" or not rules.no_leading_zero]
    secret = chance.choice([code for code in allowed if board.is_code(code)])
    guesses = [chance.choice(allowed), chance.choice(allowed)[:2] + "_", chance.choice(allowed)]
    rows = [(guess, slow_pegs(secret, guess)) for guess in guesses[: 2 + seed % 2]]
    options += [f"{guess}={solid},{hollow}" for guess, (solid, hollow) in rows]
    left = [c for c in allowed if board.is_code(c) and all(slow_pegs(c, g) == p for g, p in rows)]

    def rank(guess):
        sizes = Counter(slow_pegs(code, guess) for code in left).values()
        return sum(size * size for size in sizes) - (guess in left), guess

    found = solve(*options)
    assert (found["remaining"], found["best"]["guess"]) == (len(left), min(allowed, key=rank))
    hint = read_hint(rules.guess_board(board), ask(house_hint_question(board, rows, rules)))
    assert (hint.codes, hint.guess in allowed) == (len(left), True)
    method = "optimal" if hint.exact else "lookahead"
    advice = solve(*options, "--method", method)["best"]["guess"]
    assert advice == hint.guess if hint.exact else advice in allowed


def enter(tab, draft, pegs):
    tab.key("Delete")
    for cell, symbol in enumerate(draft, 1):
        if symbol != ".":
            tab.press(f"cell {cell}", f"symbol {symbol}")
    tab.click("answer-" + pegs)


def test_the_page_takes_each_rule_once_it_is_switched_on():
    tab = World().open(link="#solver=4x10-unique")
    for draft, refusal in (("1123", "No repeats"), ("12..", "Fill 2 more")):
        enter(tab, draft, "1-1")
        assert refusal in tab.notice
    tab.key("Delete")
    tab.click("house-rules", "rule-blanks", "rule-any_guess", "close")
    enter(tab, "1123", "1-1")
    assert (tab.value("remaining"), tab.all("clue")) == (588, [])
    enter(tab, "..45", "0-1")
    tab.click("house-rules", "rule-no_leading_zero", "close")
    rules = [*BULLS, "--any-guess", "--no-leading-zero"]
    tab = tab.reload()
    assert tab.value("remaining") == solve(*rules, "1123=1,1", "__45=0,1")["remaining"]
    tab.click("new-game", "confirm")
    assert (tab.value("remaining"), tab.one("hint-guess")["code"][0] != "0") == (4536, True)


@pytest.mark.slow
def test_micropython_agrees():
    tab = World().open(link="#solver=3x10-unique", language="ru")
    tab.click("house-rules", "rule-blanks", "rule-any_guess", "rule-no_leading_zero", "close")
    enter(tab, "1.1", "1-0")
    enter(tab, "1..", "0-0")
    enter(tab, "..1", "0-0")
    assert tab.one("suspects")["rows"]
    assert_micropython_agrees(tab)
