"""The one thing to do differently after a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.habits import Move, habit_of
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


class Takeaway(Value):
    row: int = 0  # from 1; 0 if there was no mistake
    habit: str = ""
    remark: str = ""  # on that row
    advice: str


def costliest_mistake(game: Game, prices: Sequence[Price]) -> int | None:
    """Its index. One that gave the win away comes first, and no hinted guess counts."""
    ranked = [
        (
            not (price.is_last or (price.missed_certain_win and not game.won)),
            -price.cost.rounded(1000),
            index,
        )
        for index, price in enumerate(prices)
        if price.is_mistake and index + 1 not in game.hinted
    ]
    return min(ranked)[-1] if ranked else None


def takeaway(t: Translator, game: Game, prices: Sequence[Price]) -> Takeaway:
    index = costliest_mistake(game, prices)
    if index is not None:
        move = Move(rows=game.rows[:index], price=prices[index])
        habit = habit_of(move)
        remark = habit.remark(t, move)
        if game.won and index == len(prices) - 1:
            remark = t("It won, but it was a gamble.") + " " + remark
        return Takeaway(row=index + 1, habit=habit.name, remark=remark, advice=habit.advice(t))
    if game.assisted:
        return Takeaway(advice=t("No mistakes. Next time, try it without help."))
    if is_perfect(game, prices):
        return Takeaway(advice=t("No mistakes: no guess could have been better."))
    if game.won or not game.guesses_left:
        return Takeaway(advice=t("No mistakes: every guess was a sound one."))
    return Takeaway(advice=t("No mistakes so far. Next time, play on."))


def is_perfect(game: Game, prices: Sequence[Price]) -> bool:
    return (
        game.won
        and not game.assisted
        and all(p.exact and not (p.is_costly or p.cost) for p in prices)
    )


def has_accuracy(game: Game) -> bool:
    """A game that was given up has none, or stopping after one good guess would be perfect."""
    return game.won or not game.guesses_left
