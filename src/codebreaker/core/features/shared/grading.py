"""Grades the finished game on the board, and draws verdicts on guesses and on whole games."""

from codebreaker.core.app.state import Advice, State
from codebreaker.core.app.step import PRAISE_SOUND, Step
from codebreaker.core.coach.dodging import Plan, dodging_takeaway
from codebreaker.core.coach.praise import praise
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.coach.prices.words import verdict_name
from codebreaker.core.coach.takeaway import Takeaway, own_count, takeaway
from codebreaker.core.features.shared import pricing
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.rules.modes import DODGER
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import icon, muted


class Grade(Advice):
    prices: tuple[Price, ...] = ()  # of the player's own guesses
    plans: tuple[Plan, ...] = ()  # in their place, against a dodging code
    has_failed: bool = False

    def draw(self, state: State) -> Html:
        """The result's one sentence."""
        t, game = state.t, state.game
        if self.has_failed:
            return muted(t("The coach could not start, so this game has no grade yet."))
        if _earns_praise(game):
            return html('<p data-testid="praise">{text}</p>', text=praise(t, game, self.prices))
        found = _takeaway(t, game, self)
        return takeaway_box(t, found, found.remark)


def _earns_praise(game: Game) -> bool:
    return game.won and game.has_accuracy


def grade(step: Step, _: str = "") -> None:
    game = step.game

    def on_planned(step: Step, plans: tuple[Plan, ...]) -> None:
        _tell(step, Grade(plans=plans))

    def on_priced(step: Step, prices: tuple[Price, ...]) -> None:
        verdicts = tuple([(price.verdict, verdict_name(step.state.t, price)) for price in prices])
        _tell(step, Grade(prices=prices, verdicts=verdicts))

    if game.mode == DODGER:
        pricing.plan_game(step, game, on_planned, _on_failed)
    else:
        own = game.replace(guesses=game.guesses[: own_count(game)])
        pricing.price_game(step, own, lambda _, price: price, on_priced, _on_failed)


def _on_failed(step: Step) -> None:
    step.active = step.active.replace(thinking="", advice=Grade(has_failed=True))


def _takeaway(t: Translator, game: Game, grade: Grade) -> Takeaway:
    if game.mode == DODGER:
        return dodging_takeaway(t, game, grade.plans)
    return takeaway(t, game, grade.prices)


def _tell(step: Step, grade: Grade) -> None:
    t = step.state.t
    found = _takeaway(t, step.game, grade)
    if not _earns_praise(step.game):
        # A takeaway names rows, so these keep their numbers.
        grade = grade.replace(rows=(found.row - 1,) * bool(found.row), verdicts=())
    step.active = step.active.replace(thinking="", advice=grade)
    if step.active.ended_at is not None:
        row = t("Guess {number}.", number=found.row) if found.row else ""
        is_praised = _earns_praise(step.game)
        step.announce(
            praise(t, step.game, grade.prices) if is_praised else (row + " " + found.remark).strip()
        )
        if found.is_perfect:
            step.sound(PRAISE_SOUND)


def verdict_tag(t: Translator, price: Price) -> Html:
    return html(
        '<span class="tag verdict {verdict}">{icon}{name}</span> ',
        verdict=price.verdict,
        icon=icon(price.verdict),
        name=verdict_name(t, price),
    )


def habit_hook(name: str) -> Html:
    return html(' data-habit="{name}"', name=name) if name else NOTHING


def takeaway_box(t: Translator, found: Takeaway, words: object) -> Html:
    row = html("<b>{label}</b> ", label=t("Guess {number}.", number=found.row))
    return html(
        '<p class="takeaway" data-testid="takeaway" data-row="{number}"{habit}>{row}{words}</p>',
        number=found.row or "",
        habit=habit_hook(found.habit),
        row=row if found.row else NOTHING,
        words=words,
    )
