"""Has the worker go through a whole game."""

from collections.abc import Callable
from typing import TypeVar

from codebreaker.core.app.step import SEARCH, Step, Task, Then
from codebreaker.core.coach.dodging import Plan, is_judged, read_plan
from codebreaker.core.coach.prices.price import Price, read_turn
from codebreaker.core.coach.prices.questions import plan_question, turn_question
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

        def on_found(step: Step, answer: Answer) -> None:
            if done + 1 < len(rows):
                step.do({"type": "more-to-come"})
            ask(step, kept + (keep(before, read_turn(board, rows[done], answer, guesses_left)),))

        if done == len(rows):
            then(step, kept)
        elif step.facts["visible"]:
            question = turn_question(board, before, rows[done], guesses_left)
            step.search(question, on_found, otherwise)
        else:
            step.later(SEARCH, lambda step: ask(step, kept), idle=True)

    ask(step, ())


def plan_game(step: Step, game: Game, then: Then[tuple[Plan, ...]], otherwise: Task) -> None:
    """For a dodging code: a plan for each position, as far as the takeaway needs them."""
    board = game.mode.board

    def ask(step: Step, plans: tuple[Plan, ...]) -> None:
        def on_found(step: Step, answer: Answer) -> None:
            ask(step, plans + (read_plan(board, answer),))

        if is_judged(game, plans):
            then(step, plans)
        else:
            step.search(plan_question(board, game.rows[: len(plans)]), on_found, otherwise)

    ask(step, ())


def say_failed(step: Step) -> None:
    t = step.state.t
    step.notify(t("The coach could not start, or did not answer. Try again."))
