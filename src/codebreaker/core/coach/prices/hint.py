"""The guess to play next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.split import Split, certain_win, read_split

if TYPE_CHECKING:
    from codebreaker.core.protocol import Answer
    from codebreaker.core.rules.board import Board


class Hint(Split):
    exact: bool  # perfect play, rather than a look ahead
    sampled: bool  # the guesses were sifted against a sample of the candidates


def read_hint(board: Board, answer: Answer, guesses_left: int | None = None) -> Hint:
    split, method = read_split(board, answer["best"]), answer["method"]
    if guesses_left == 1 and not split.can_win:  # Narrowing the codes down is of no use now.
        split = read_split(board, answer["lowest"])
    if guesses_left == 2 and split.worst > 1:
        split = certain_win(board, answer) or split
    return Hint(
        guess=split.guess,
        classes=split.classes,
        exact=method == "exact",
        sampled=method == "sampled",
    )
