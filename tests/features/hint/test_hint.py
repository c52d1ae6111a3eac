"""Hints in the page: what they offer, what they say of it, and what they cost."""

import re
from collections import Counter

import pytest

import codebreaker
from codebreaker.core.coach.prices.questions import exact_up_to
from codebreaker.core.rules.board import Board
from tests.coach.pricing import won_game
from tests.samples import slow_pegs


def ask(tab):
    tab.press("hint.ask")
    offer = tab.one("hint-guess")
    return offer["code"], offer["text"]


def test_a_hint_is_perfect_and_makes_the_game_assisted(world):
    tab = world.open(secret="1344")
    tab.guess("1122")
    guess, words = ask(tab)
    assert guess == "1334"
    assert re.search("It may win, and leaves at most .. of 256 codes. No guess is better.", words)
    assert tab.announced[-1].startswith("Hint: circle, square, square, diamond. It may win")
    tab.press("hint.use", "check")
    tab.win()
    assert tab.game.help.hinted == (2,)
    tab.press("screen history")
    assert "Assisted" in tab.one("history-item")["text"]
    assert not tab.all("best-item")


@pytest.mark.parametrize("name", ["3x4", "4x6", "4x6-unique", "4x10-unique"])
def test_what_a_hint_says_is_true(world, name):
    board = Board.parse(name)
    for seed in range(4):
        rows = won_game(board, seed)
        world.disk.clear()
        tab = world.open(secret=rows[-1][0], board=None if name == "4x6" else name)
        for turn, (played, _) in enumerate(rows):
            left = codebreaker.codes_left(rows[:turn], board=board)
            guess, words = ask(tab)
            worst = max(Counter(slow_pegs(code, guess) for code in left).values())
            # The book has the first two turns of Bulls and Cows.
            is_exact = len(left) <= exact_up_to(board) or (name == "4x10-unique" and turn < 2)
            assert board.is_code(guess)
            claims = {
                "only code left": len(left) == 1,
                "Two codes are left": len(left) == 2,
                "may win": len(left) > 2 and guess in left,
                "cannot win": guess not in left,
                "gives the code away": len(left) > 2 and worst == 1,
                f"at most {worst:,} of {len(left):,} codes": worst > 1,
                "No guess is better": len(left) > 2 and is_exact,
                "estimate": not is_exact,
            }
            assert {claim: claim in words for claim in claims} == claims
            tab.guess(played)
        tab.kill()


def test_a_hint_from_a_sample_says_so(world):
    rows = [("112234", (0, 2)), ("355667", (0, 2))]
    code = codebreaker.codes_left(rows, board=Board(6, 8))[0]
    tab = world.open(secret=code, board="6x8")
    tab.guess("112234", "355667")
    assert "an estimate from a sample" in ask(tab)[1]


def test_the_last_hint_is_a_code_that_can_win(world):
    tab = world.open(secret="1114")
    tab.guess(*["1111"] * 8)
    assert "cannot win" in ask(tab)[1]
    tab.guess("1115")
    guess, words = ask(tab)
    assert guess in codebreaker.codes_left(tab.game.rows)
    assert f"its chance to win is 1 in {tab.game.remaining}" in words


def test_a_hint_that_fails_says_so_and_assists_nothing(tab):
    tab.offline = True
    tab.press("hint.ask")
    assert "did not answer" in tab.notice
    assert not tab.game.assisted
