"""The guess to play next. Hints, reviews, retries and the library all choose it here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.split import Split, read_split

if TYPE_CHECKING:
    from codebreaker.core.protocol import Answer
    from codebreaker.core.rules.board import Board


class Hint(Split):
    exact: bool  # perfect play, rather than a look ahead
    sampled: bool  # the guesses were sifted against a sample of the candidates


def advised(best: Split, lowest: Split, certain: Split | None, guesses_left: int | None) -> Split:
    """The search's best guess, unless the limit on guesses calls for another.

    `lowest` is the lowest code left, and `certain` a guess whose pegs tell every code apart.
    """
    if guesses_left == 1 and not best.can_win:
        return lowest
    if guesses_left == 2 and best.worst > 1 and certain:
        return certain
    return best


def read_hint(board: Board, answer: Answer, guesses_left: int | None = None) -> Hint:
    best, lowest = read_split(board, answer["best"]), read_split(board, answer["lowest"])
    certain = read_split(board, answer["certain"]) if answer["certain"] else None
    split = advised(best, lowest, certain, guesses_left)
    return Hint(
        guess=split.guess,
        classes=split.classes,
        exact=answer["method"] == "exact",
        sampled=answer["method"] == "sampled",
    )
