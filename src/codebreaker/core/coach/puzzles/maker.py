"""Draws sets of rows until one calls for the reasoning that its level asks."""

from collections.abc import Iterator

from codebreaker.core.coach.clues.knowledge import codes_fitting
from codebreaker.core.coach.clues.reasoner import NO_LIMIT, Reasoner, Work, sliced
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.puzzles.levels import (
    LEVELS,
    OPENINGS,
    SMALL_BOARD_TECHNIQUES,
    Draws,
    Guesser,
    Level,
)
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board, Row, feedback
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.dice import Dice

_ROWS = range(2, 9)  # Every board has room for one more: the answer.


class Puzzle(Value):
    level: int
    board: Board
    rows: tuple[Row, ...]
    secret: str


def make_puzzle(level: int, seed: int | str, practise: str = "") -> Iterator[Puzzle | None]:
    """Yields None between slices of work, and last the puzzle. A seed always gives the same one.

    With a technique to `practise`, one of the puzzle's clues uses it, and it settles the level.
    Raises KeyError for a level or a technique that there is not.
    """
    dice = Dice(f"{level} {seed} {practise}")
    plan = LEVELS[level]
    if practise:
        level, plan = _practice(level, practise)
    board = dice.pick(plan.boards)
    return sliced(board, _puzzle(dice, board, level, plan, practise))


def _practice(level: int, technique: str) -> tuple[int, Level]:
    """Classic, unless the technique suits a beginner's small board."""
    depth = DEPTH_OF[technique]
    level = 1 if level == 1 and technique in SMALL_BOARD_TECHNIQUES else 3 if depth <= 3 else 4
    plan = LEVELS[level]
    return level, plan.replace(boards=plan.boards[:1], suits=lambda steps: technique in steps)


def _puzzle(dice: Dice, board: Board, level: int, plan: Level, technique: str) -> Work[Puzzle]:
    """A run of bad draws ends in the hardest puzzle among them that clues solve.

    If none will do, it ends in one from a fixed seed, whose cost is known.
    """
    patience = plan.patience
    hardest: tuple[int, Puzzle] | None = None
    while True:
        guesser = Guesser(dice, board)
        rows, turns = _rows(guesser, OPENINGS.get(technique, ()) + dice.pick(plan.recipes) * 3)
        reasoner, is_solved = Reasoner(board, rows, patience - turns), False
        yield None
        if len(rows) in _ROWS:
            yield from reasoner.read()
            is_solved = yield from reasoner.solve(plan.deepest)
        if is_solved:
            techniques = [clue.technique for clue in reasoner.found]
            puzzle = Puzzle(level=level, board=board, rows=rows, secret=guesser.secret)
            if plan.suits(techniques):
                return puzzle
            effort = sum([DEPTH_OF[name] for name in techniques])
            hardest = hardest if hardest and hardest[0] >= effort else (effort, puzzle)
        patience -= turns + reasoner.known.steps
        if patience <= 0 and hardest and not technique:
            return hardest[1]
        if patience <= 0:
            dice, patience = Dice("spare"), NO_LIMIT


def _rows(guesser: Guesser, draws: Draws) -> tuple[tuple[Row, ...], int]:
    """Rows that only the secret fits, none needless, in no telling order; and the draws made."""
    board, secret, sets = guesser.board, guesser.secret, code_sets(guesser.board)
    only_secret = 1 << board.index_of(secret)
    drawn: list[tuple[Row, int]] = []
    left, turn = sets.everything, 0
    while left != only_secret:
        guess = draws[turn](guesser) if turn < len(draws) else guesser.anything()
        turn += 1
        if guess != secret and board.is_code(guess):
            row = guess, feedback(secret, guess)
            fitting = codes_fitting(board, row)
            if left & fitting != left:
                left &= fitting
                drawn.append((row, fitting))
                guesser.last = guess
    # The first rows were drawn for the reasons that they bring, so they are the last to go.
    for doubted in range(len(drawn) - 1, -1, -1):
        left = sets.everything
        for _, fitting in drawn[:doubted] + drawn[doubted + 1 :]:
            left &= fitting
        if left == only_secret:
            del drawn[doubted]
    return tuple(guesser.dice.shuffled([row for row, _ in drawn])), turn
