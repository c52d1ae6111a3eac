"""Hints. The shell's worker finds the guess to play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import searching
from codebreaker.core.app.active import Advice
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import row
from codebreaker.core.coach.dodging import Plan, plan_reason, read_plan
from codebreaker.core.coach.prices.hint import read_hint
from codebreaker.core.coach.prices.questions import hint_question, plan_question
from codebreaker.core.coach.prices.words import hint_reason
from codebreaker.core.rules.modes import DODGER
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.coach.prices.hint import Hint
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Answer
    from codebreaker.core.translator import Translator


class Offer(Advice):
    hint: Hint


def toggle(step: Step, _: str) -> None:
    if step.active.thinking == "hint":
        step.active = step.active.replace(thinking="")
    elif step.state.takes_input and step.state.allows_help:
        step.active = step.active.without_tool().replace(thinking="hint")
        search(step)


def search(step: Step, _: str = "") -> None:
    game, board = step.game, step.game.mode.board
    if game.mode == DODGER:
        question = plan_question(board, game.rows)
    else:
        question = hint_question(board, game.rows, game.guesses_left)
    searching.run_search(step, question, _on_found)


def reason(t: Translator, game: Game, hint: Hint) -> str:
    if isinstance(hint, Plan):
        return plan_reason(t, game, hint)
    return hint_reason(t, hint, game.guesses_left == 1)


def _on_found(step: Step, answer: Answer | None) -> None:
    t, game, board = step.state.t, step.game, step.game.mode.board
    step.active = step.active.replace(thinking="")
    if answer is None:
        searching.say_failed(step)
        return
    is_plan = game.mode == DODGER
    hint = read_plan(board, answer) if is_plan else read_hint(board, answer, game.guesses_left)
    saving.save(step, game.with_help().replace(hint=hint.guess, shown_clue=0))
    step.active = step.active.replace(advice=Offer(feature="hint", hint=hint), clue=None)
    named = t("Hint: {code}.", code=phrases.spoken_code(t, game.mode, hint.guess))
    step.announce(named + " " + reason(t, game, hint))


def use(step: Step, _: str) -> None:
    if isinstance(step.active.advice, Offer) and step.state.takes_input:
        row.replace(step, step.active.advice.hint.guess)
