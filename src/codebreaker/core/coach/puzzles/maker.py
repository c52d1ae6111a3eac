"""Draws sets of rows until one calls for the reasoning that its level asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.evidence import codes_fitting
from codebreaker.core.coach.clues.reasoner import Reasoner
from codebreaker.core.coach.clues.slices import sliced, within
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.coach.puzzles.guesses import Guesser
from codebreaker.core.coach.puzzles.levels import LEVELS, OPENINGS, SMALL_BOARD_TECHNIQUES
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.dice import Dice

if TYPE_CHECKING:
    from collections.abc import Iterator

    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.coach.puzzles.levels import Draws, Level
    from codebreaker.core.rules.board import Board, Row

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
    return sliced(board, _bounded(dice, board, level, plan, practise))


def _practice(level: int, technique: str) -> tuple[int, Level]:
    """Classic, unless the technique suits a beginner's small board."""
    depth = DEPTH_OF[technique]
    level = 1 if level == 1 and technique in SMALL_BOARD_TECHNIQUES else 3 if depth <= 3 else 4
    plan = LEVELS[level]
    return level, plan.replace(boards=plan.boards[:1], suits=lambda steps: technique in steps)


def _bounded(dice: Dice, board: Board, level: int, plan: Level, technique: str) -> Work[Puzzle]:
    """A run of bad draws ends in the hardest puzzle among them.

    If none will do, it ends in one from a fixed seed, whose cost is known.
    """
    misses: list[tuple[int, Puzzle]] = []
    found = yield from within(plan.patience, _puzzle(dice, board, level, plan, technique, misses))
    if found:
        return found
    if misses and not technique:
        return next(one for effort, one in misses if effort == max([miss[0] for miss in misses]))
    return (yield from _puzzle(Dice("spare"), board, level, plan, technique, []))


def _puzzle(
    dice: Dice,
    board: Board,
    level: int,
    plan: Level,
    technique: str,
    misses: list[tuple[int, Puzzle]],
) -> Work[Puzzle]:
    """Those that clues solve, but that do not suit, go into `misses` with their effort."""
    while True:
        guesser = Guesser(dice, board)
        rows = yield from _rows(guesser, OPENINGS.get(technique, ()) + dice.pick(plan.recipes) * 3)
        steps = (yield from _steps(board, rows, plan.deepest)) if len(rows) in _ROWS else []
        if steps:
            puzzle = Puzzle(level=level, board=board, rows=rows, secret=guesser.secret)
            if plan.suits(steps):
                return puzzle
            misses.append((sum([DEPTH_OF[name] for name in steps]), puzzle))


def _rows(guesser: Guesser, draws: Draws) -> Work[tuple[Row, ...]]:
    """Rows that only the secret fits, none of them needless, in no telling order."""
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
        yield None
    # The first rows were drawn for the reasons that they bring, so they are the last to go.
    for doubted in range(len(drawn) - 1, -1, -1):
        left = sets.everything
        for _, fitting in drawn[:doubted] + drawn[doubted + 1 :]:
            left &= fitting
        if left == only_secret:
            del drawn[doubted]
    return tuple(guesser.dice.shuffled([row for row, _ in drawn]))


def _steps(board: Board, rows: tuple[Row, ...], deepest: int) -> Work[list[str]]:
    """The techniques of the clues that a player would get; none unless they lead all the way."""
    reasoner, steps = Reasoner(board, rows), []
    yield from reasoner.position.read()
    while len(reasoner.position.known.placed) < board.cells:
        clue = yield from reasoner.deduce(deepest)
        if not clue:
            return []
        steps.append(clue.technique)
    return steps
