"""Hints, turns and seeded games, asked of the worker as the page asks them."""

import random

from codebreaker.core.coach.prices.hint import read_hint
from codebreaker.core.coach.prices.price import read_turn
from codebreaker.core.coach.prices.questions import hint_question, turn_question
from codebreaker.core.rules.board import MAX_CODES, Board, count_codes
from codebreaker.core.rules.codesets import candidates, code_sets
from tests.coach.worker import ask
from tests.samples import slow_pegs

PAGE_BOARDS = [
    Board(cells, symbols, repeats)
    for cells in range(3, 7)
    for symbols in range(4, 11)
    for repeats in (True, False)
    if 0 < count_codes(cells, symbols, repeats) <= MAX_CODES
]


def rows_of(secret, guesses):
    return tuple((guess, slow_pegs(secret, guess)) for guess in guesses)


def hint(board, rows, guesses_left=None):
    return read_hint(board, ask(hint_question(board, rows, guesses_left)), guesses_left)


def turn(board, rows, played, guesses_left=None):
    return read_turn(
        board, played, ask(turn_question(board, rows, played, guesses_left)), guesses_left
    )


def turn_of(board, rows, guess, guesses_left=None):
    """The turn, were the secret the lowest code left."""
    secret = code_sets(board).lowest(candidates(board, rows))
    return turn(board, rows, *rows_of(secret, [guess]), guesses_left)


def review(board, rows):
    return [turn(board, rows[:number], row) for number, row in enumerate(rows)]


def won_game(board, seed):
    """Two guesses of any kind, and then codes that can win."""
    choose, sets = random.Random(f"{board} {seed}"), code_sets(board)
    secret, *guesses = (board.code_at(index) for index in choose.sample(range(board.size), 3))
    while guesses[-1] != secret:
        guesses.append(choose.choice(sets.members(candidates(board, rows_of(secret, guesses)))))
    return rows_of(secret, guesses)
