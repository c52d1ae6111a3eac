"""A code that dodges: each guess gets the pegs that leave the most codes."""

from codebreaker.core.rules.board import Board, Row, possible_feedback
from codebreaker.core.rules.codesets import candidates, code_sets
from codebreaker.core.rules.dice import Dice


def dodge(board: Board, rows: tuple[Row, ...], guess: str, seed: str) -> str:
    """A stand-in for the secret: it gives every row its pegs, and the guess the worst ones."""
    sets, left = code_sets(board), candidates(board, rows)
    classes = [sets.narrow(left, (guess, pegs)) for pegs in possible_feedback(board.cells)[:-1]]
    sizes = [sets.count(codes) for codes in classes]
    if not max(sizes):
        return guess
    dice = Dice(" ".join([seed, guess] + [earlier for earlier, _ in rows]))
    return dice.pick(
        sets.members(dice.pick([one for one, size in zip(classes, sizes) if size == max(sizes)]))
    )
