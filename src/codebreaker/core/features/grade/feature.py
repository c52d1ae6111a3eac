"""Prices the finished game on the board, a guess at a time, and draws what that shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import pricing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.app.play import sounds
from codebreaker.core.coach.prices.story import tell_story
from codebreaker.core.coach.prices.words import verdict_name
from codebreaker.core.coach.takeaway import has_accuracy, is_perfect, takeaway
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import tags
from codebreaker.core.ui.verdicts import accuracy, takeaway_box

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.game.game import Game
    from codebreaker.core.ui.html import Html


class Grade(Advice):
    prices: tuple[Price, ...] = ()  # of every guess; none if the worker failed


def _start(step: Step, _: str) -> None:
    game = step.game
    friend = step.kind.friend(game)
    theirs = game.replace(guesses=friend.guesses if friend else ())

    def on_own(step: Step, prices: tuple[Price, ...]) -> None:
        def on_theirs(step: Step, others: tuple[Price, ...]) -> None:
            _tell(step, prices, (_accuracy_of(game, prices), _accuracy_of(theirs, others)))

        _price(step, theirs, on_theirs)

    _price(step, game, on_own)


def _price(step: Step, game: Game, then: Then[tuple[Price, ...]]) -> None:
    def on_failed(step: Step) -> None:
        step.active = step.active.replace(thinking="", advice=Grade(feature="grade"))

    pricing.price_game(step, game, lambda _, price: price, then, on_failed)


def _accuracy_of(game: Game, prices: tuple[Price, ...]) -> int | None:
    return tell_story(prices, 0).accuracy if prices and has_accuracy(game) else None


def _tell(step: Step, prices: tuple[Price, ...], accuracies: tuple[int | None, int | None]) -> None:
    t, game = step.state.t, step.game
    verdicts = tuple([(price.verdict, verdict_name(t, price)) for price in prices])
    grade = Grade(feature="grade", prices=prices, verdicts=verdicts, accuracies=accuracies)
    step.active = step.active.replace(thinking="", advice=grade)
    if step.active.ended_at is not None:
        found = takeaway(t, game, prices)
        row = t("Guess {number}.", number=found.row) if found.row else ""
        step.announce(" ".join([row, found.remark, found.advice]).strip())
        if is_perfect(game, prices):
            sounds.play(step, sounds.MOMENT)


def _draw_accuracy(state: State) -> Html:
    grade = state.active.advice
    value = grade.accuracies[0] if grade else None
    return NOTHING if value is None else accuracy(state.t, value)


def _draw_takeaway(state: State) -> Html:
    t, grade = state.t, state.active.advice
    assert isinstance(grade, Grade)
    if not grade.prices:
        text = t("The coach could not start, so this game has no grade yet.")
        return html('<p class="takeaway muted">{text}</p>', text=text)
    box = takeaway_box(t, state.game, grade.prices)
    if not is_perfect(state.game, grade.prices):
        return box
    return html(
        '<div class="perfect">{tag}{box}</div>', tag=tags([t("Perfect game")], "moment"), box=box
    )


FEATURE = Feature(
    actions={"start": Action(run=_start)},
    draw_advice=_draw_takeaway,
    draw_headline=_draw_accuracy,
)
