"""Seeded games by three sorts of player, and the clues asked for along the way."""

import random

from codebreaker.core.coach.clues.finder import next_clue
from codebreaker.core.coach.clues.marks import marks_of_fact
from codebreaker.core.coach.clues.slices import finished
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import candidates, code_sets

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
    """Asks until no clue is left. The last result is the outlook."""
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


def kinds_needed(puzzle):
    """The kind of each clue that a player gets, until every cell has one symbol left."""
    board, kinds = puzzle.board, []
    options = [set(board.digits) for _ in range(board.cells)]
    for result in results(board, puzzle.rows):
        kinds.append(result.clue.kind)
        crossed, in_cells = marks_of_fact(board, result.clue.fact)
        in_cells = in_cells or [""] * board.cells
        options = [old - set(crossed + new) for old, new in zip(options, in_cells, strict=True)]
        if options == [{symbol} for symbol in puzzle.secret]:
            break
    return kinds
