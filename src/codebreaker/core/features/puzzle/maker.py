"""Draws sets of rows until one calls for the reasoning that its level asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.evidence import codes_fitting
from codebreaker.core.coach.clues.reasoner import Reasoner
from codebreaker.core.coach.clues.slices import sliced
from codebreaker.core.coach.clues.techniques import DEPTH_OF
from codebreaker.core.compat import Value
from codebreaker.core.features.puzzle.dice import Dice
from codebreaker.core.features.puzzle.guesses import Guesser
from codebreaker.core.features.puzzle.levels import LEVELS, OPENINGS, SMALL_BOARD_KINDS
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from collections.abc import Iterator

    from codebreaker.core.coach.clues.slices import Work
    from codebreaker.core.features.puzzle.levels import Draws, Level
    from codebreaker.core.rules.board import Board, Row

_ROWS = range(2, 9)  # Every board has room for one more: the answer.


class Puzzle(Value):
    level: int
    board: Board
    rows: tuple[Row, ...]
    secret: str


def make_puzzle(level: int, seed: int, practise: str = "") -> Iterator[Puzzle | None]:
    """Yields None between slices of work, and last the puzzle. A seed always gives the same one.

    With a kind of reason to `practise`, one of the puzzle's clues is of that kind, and the kind
    settles the level. Raises KeyError for a level or a kind that there is not.
    """
    dice = Dice(f"{level} {seed} {practise}")
    plan = LEVELS[level]
    if practise:
        level, plan = _practice(level, practise)
    board = dice.pick(plan.boards)
    return sliced(board, _puzzle(dice, board, level, plan, practise))


def _practice(level: int, kind: str) -> tuple[int, Level]:
    """Classic with no counting, unless the kind needs more, or suits a beginner's small board."""
    depth = DEPTH_OF[kind]
    level = 1 if level == 1 and kind in SMALL_BOARD_KINDS else 3 if depth <= 3 else 4
    plan = LEVELS[level]
    return level, plan.replace(boards=plan.boards[:1], too_shallow=0)


def _puzzle(dice: Dice, board: Board, level: int, plan: Level, kind: str) -> Work[Puzzle]:
    while True:
        draws = OPENINGS.get(kind, ()) + dice.pick(plan.recipes) * 3
        guesser = Guesser(dice, board)
        rows = yield from _rows(guesser, draws)
        if len(rows) in _ROWS and (yield from _suits(board, rows, plan, kind)):
            return Puzzle(level=level, board=board, rows=rows, secret=guesser.secret)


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


def _suits(board: Board, rows: tuple[Row, ...], plan: Level, kind: str) -> Work[bool]:
    """Follows the clues that a player would get, as far as it takes to tell."""
    reasoner = Reasoner(board, rows)
    yield from reasoner.position.read()
    deepest, has_kind = 0, not kind
    while len(reasoner.position.known.placed) < board.cells:
        clue = yield from reasoner.deduce(plan.enough)
        if not clue:
            return False
        deepest = max(deepest, DEPTH_OF[clue.technique])
        has_kind = has_kind or clue.technique == kind
    return has_kind and deepest > plan.too_shallow
