"""Seeded games by three sorts of player, and the clues asked for along the way."""

import random

from codebreaker.core.coach.clues.facts import marked
from codebreaker.core.coach.clues.finder import next_clue, solution
from codebreaker.core.coach.clues.reasoner import finished
from codebreaker.core.game.notes import NO_NOTES, OUT
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import candidates, code_sets
from tests.coach.brute import table_of

MOST_ROWS = 7


def _random(choose, board, rows):
    return board.code_at(choose.randrange(board.size))


def _sensible(choose, board, rows):
    """The first code that can win, from a random place on."""
    codes, start = candidates(board, tuple(rows)), choose.randrange(board.size)
    return code_sets(board).lowest(codes >> start << start or codes)


def _beginner(choose, board, rows):
    """Tries a symbol or two at a time, then changes the last row a little."""
    if board.repeats and len(rows) < 2:
        pair = choose.choices(board.digits, k=2)
        return "".join(pair[2 * cell // board.cells] for cell in range(board.cells))
    while rows:
        guess, (one, other) = list(rows[-1][0]), choose.sample(range(board.cells), 2)
        if choose.random() < 0.3:
            guess[one], guess[other] = guess[other], guess[one]
        else:
            guess[one] = choose.choice(board.digits)
        if board.is_code(code := "".join(guess)) and code != rows[-1][0]:
            return code
    return _random(choose, board, rows)


PLAYERS = (_random, _sensible, _beginner)


def game(board, seed):
    """The rows of a game, short of the winning one."""
    choose, rows = random.Random(f"{board} {seed}"), []
    secret = _random(choose, board, rows)
    while len(rows) < MOST_ROWS and (guess := PLAYERS[seed % 3](choose, board, rows)) != secret:
        rows.append((guess, feedback(secret, guess)))
    return rows


def results(board, rows, told=()):
    """Asks until no clue is left. The last result says so."""
    while True:
        result = finished(next_clue(board, rows, told))
        yield result
        if not result.clue:
            return
        told = result.told


def clue_results_of_game(board, rows):
    """The rows so far and a result, for a player who asks for every clue at every turn."""
    told = ()
    for turn in range(1, len(rows) + 1):
        for result in results(board, rows[:turn], told):
            yield rows[:turn], result
        told = result.told


def techniques_needed(puzzle):
    found = finished(solution(puzzle.board, puzzle.rows))
    assert found.code == puzzle.secret
    return [clue.technique for clue in found.clues]


def reached_and_proved(board, rows):
    """Of the marks that the rows justify, those that the clues lead to, and all of them."""
    table, notes = table_of(board), NO_NOTES
    for result in results(board, rows):
        notes = marked(board, notes, result.clue.facts if result.clue else [])
    left, reached, proved = table.fitting(rows), 0, 0
    for cell in range(board.cells):
        sure = notes.sure[cell + 1] if notes.sure else ""
        elsewhere = "" if board.repeats else "".join(notes.sure[1:])
        for symbol in board.digits:
            if not (left & table.holding(cell, symbol)).any():
                proved += 1
                is_out = symbol in notes.absent + elsewhere or notes.state(cell + 1, symbol) == OUT
                reached += bool(sure or is_out)
    return reached, proved
