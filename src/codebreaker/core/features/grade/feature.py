"""Grades the finished game on the board, a guess at a time, and draws what that shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import pricing
from codebreaker.core.app.active import Advice
from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.app.play import sounds
from codebreaker.core.coach.dodging import dodging_takeaway
from codebreaker.core.coach.prices.words import verdict_name
from codebreaker.core.coach.takeaway import accuracy_of, own_count, takeaway
from codebreaker.core.rules.modes import DODGER
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import tags
from codebreaker.core.ui.verdicts import accuracy, takeaway_box

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.coach.dodging import Plan
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.coach.takeaway import Takeaway
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


class Grade(Advice):
    prices: tuple[Price, ...] = ()  # of the player's own guesses
    plans: tuple[Plan, ...] = ()  # in their place, against a dodging code
    has_failed: bool = False


def _start(step: Step, _: str) -> None:
    game, friend = step.game, step.kind.friend(step.game)
    theirs = game.replace(
        guesses=friend.guesses if friend and not friend.assisted else (), helped_from=0
    )

    def on_planned(step: Step, plans: tuple[Plan, ...]) -> None:
        _tell(step, Grade(feature="grade", plans=plans))

    def on_own(step: Step, prices: tuple[Price, ...]) -> None:
        def on_theirs(step: Step, others: tuple[Price, ...]) -> None:
            t = step.state.t
            verdicts = tuple([(price.verdict, verdict_name(t, price)) for price in prices])
            both = accuracy_of(game, prices), accuracy_of(theirs, others)
            _tell(step, Grade(feature="grade", prices=prices, verdicts=verdicts, accuracies=both))

        _price(step, theirs, on_theirs)

    if game.mode == DODGER:
        pricing.plan_game(step, game, on_planned, _on_failed)
    else:
        _price(step, game, on_own)


def _price(step: Step, game: Game, then: Then[tuple[Price, ...]]) -> None:
    own = game.replace(guesses=game.guesses[: own_count(game)])
    pricing.price_game(step, own, lambda _, price: price, then, _on_failed)


def _on_failed(step: Step) -> None:
    step.active = step.active.replace(thinking="", advice=Grade(feature="grade", has_failed=True))


def _takeaway(t: Translator, game: Game, grade: Grade) -> Takeaway:
    if game.mode == DODGER:
        return dodging_takeaway(t, game, grade.plans)
    return takeaway(t, game, grade.prices)


def _tell(step: Step, grade: Grade) -> None:
    t = step.state.t
    step.active = step.active.replace(thinking="", advice=grade)
    if step.active.ended_at is not None:
        found = _takeaway(t, step.game, grade)
        row = t("Guess {number}.", number=found.row) if found.row else ""
        step.announce((row + " " + found.words).strip())
        if found.is_perfect:
            sounds.play(step, sounds.MOMENT)


def _draw_accuracy(state: State) -> Html:
    grade = state.active.advice
    value = grade.accuracies[0] if grade else None
    return NOTHING if value is None else accuracy(state.t, value)


def _draw_takeaway(state: State) -> Html:
    t, grade = state.t, state.active.advice
    assert isinstance(grade, Grade)
    if grade.has_failed:
        text = t("The coach could not start, so this game has no grade yet.")
        return html('<p class="takeaway muted">{text}</p>', text=text)
    found = _takeaway(t, state.game, grade)
    box = takeaway_box(t, found)
    if not found.is_perfect:
        return box
    return html(
        '<div class="perfect">{tag}{box}</div>', tag=tags([t("Perfect game")], "moment"), box=box
    )


FEATURE = Feature(
    actions={"start": Action(run=_start)},
    draw_advice=_draw_takeaway,
    draw_headline=_draw_accuracy,
)
