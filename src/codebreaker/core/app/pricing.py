"""Has the worker go through a whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import searching
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.dodging import is_judged, read_plan
from codebreaker.core.coach.prices.price import read_turn
from codebreaker.core.coach.prices.questions import plan_question, turn_question

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from codebreaker.core.app.step import Step, Task, Then
    from codebreaker.core.coach.dodging import Plan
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
            ask(step, kept + (keep(before, read_turn(board, rows[done], answer, guesses_left)),))

        if done == len(rows):
            then(step, kept)
        elif step.facts["visible"]:
            question = turn_question(board, before, rows[done], guesses_left)
            searching.run_search(step, question, on_found)
        else:
            step.later(SEARCH, lambda step: ask(step, kept), idle=True)

    ask(step, ())


def plan_game(step: Step, game: Game, then: Then[tuple[Plan, ...]], otherwise: Task) -> None:
    """For a dodging code: a plan for each position, as far as the takeaway needs them."""
    board = game.mode.board

    def ask(step: Step, plans: tuple[Plan, ...]) -> None:
        def on_found(step: Step, answer: Answer | None) -> None:
            if answer is None:
                otherwise(step)
            else:
                ask(step, plans + (read_plan(board, answer),))

        if is_judged(game, plans):
            then(step, plans)
        else:
            searching.run_search(step, plan_question(board, game.rows[: len(plans)]), on_found)

    ask(step, ())
