"""Has the worker price a whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import searching
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.prices.price import read_price
from codebreaker.core.coach.prices.questions import price_question

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from codebreaker.core.app.step import Step, Task, Then
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Answer
    from codebreaker.core.rules.board import Row

    Kept = TypeVar("Kept")


def price_game(
    step: Step,
    game: Game,
    keep: Callable[[tuple[Row, ...], Price], Kept],
    then: Then[tuple[Kept, ...]],
    otherwise: Task,
) -> None:
    """A guess at a time, and only while the tab is in sight.

    `keep` gets each price with the rows before its guess, and `then` all that `keep` returned.
    """
    board, rows = game.mode.board, game.rows

    def ask(step: Step, kept: tuple[Kept, ...]) -> None:
        done = len(kept)
        before, guesses_left = rows[:done], game.mode.guesses - done

        def on_found(step: Step, answer: Answer | None) -> None:
            if answer is None:
                otherwise(step)
                return
            if done + 1 < len(rows):
                step.do({"type": "more-to-come"})
            ask(step, kept + (keep(before, read_price(board, rows[done], answer, guesses_left)),))

        if done == len(rows):
            then(step, kept)
        elif step.facts["visible"]:
            question = price_question(board, before, rows[done], guesses_left)
            searching.run_search(step, question, on_found)
        else:
            step.later(SEARCH, lambda step: ask(step, kept), idle=True)

    ask(step, ())
