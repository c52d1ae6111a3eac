"""Grades the finished game on the board, and draws verdicts on guesses and on whole games."""

from codebreaker.core.app.state import Advice, State
from codebreaker.core.app.step import PRAISE_SOUND, Step, Then
from codebreaker.core.coach.dodging import Plan, dodging_takeaway
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.coach.prices.words import verdict_name
from codebreaker.core.coach.takeaway import Takeaway, accuracy_of, own_count, takeaway
from codebreaker.core.features.shared import pricing
from codebreaker.core.game.game import Game, Help
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.rules.modes import DODGER
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import icon, lesson_link, tags


class Grade(Advice):
    prices: tuple[Price, ...] = ()  # of the player's own guesses
    plans: tuple[Plan, ...] = ()  # in their place, against a dodging code
    accuracies: tuple[int | None, int | None] = (None, None)  # the player's, and a rival's
    has_failed: bool = False

    def headline(self, state: State) -> Html:
        value = self.accuracies[0]
        return NOTHING if value is None else accuracy(state.t, value)

    def draw(self, state: State) -> Html:
        t = state.t
        if self.has_failed:
            text = t("The coach could not start, so this game has no grade yet.")
            return html('<p class="takeaway muted">{text}</p>', text=text)
        found = _takeaway(t, state.game, self)
        box = takeaway_box(t, found)
        perfect = html(
            '<div class="perfect">{tag}{box}</div>',
            tag=tags([t("Perfect game")], "moment"),
            box=box,
        )
        return perfect if found.is_perfect else box


def grade(step: Step, rival: tuple[str, ...] = ()) -> None:
    """`rival` is someone else's guesses at the same secret."""
    game = step.game
    theirs = game.replace(guesses=rival, help=Help())

    def on_planned(step: Step, plans: tuple[Plan, ...]) -> None:
        _tell(step, Grade(plans=plans))

    def on_own(step: Step, prices: tuple[Price, ...]) -> None:
        def on_theirs(step: Step, others: tuple[Price, ...]) -> None:
            t = step.state.t
            verdicts = tuple([(price.verdict, verdict_name(t, price)) for price in prices])
            both = accuracy_of(game, prices), accuracy_of(theirs, others)
            _tell(step, Grade(prices=prices, verdicts=verdicts, accuracies=both))

        _price(step, theirs, on_theirs)

    if game.mode == DODGER:
        pricing.plan_game(step, game, on_planned, _on_failed)
    else:
        _price(step, game, on_own)


def _price(step: Step, game: Game, then: Then[tuple[Price, ...]]) -> None:
    own = game.replace(guesses=game.guesses[: own_count(game)])
    pricing.price_game(step, own, lambda _, price: price, then, _on_failed)


def _on_failed(step: Step) -> None:
    step.active = step.active.replace(thinking="", advice=Grade(has_failed=True))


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
            step.sound(PRAISE_SOUND)


def verdict_tag(t: Translator, price: Price) -> Html:
    return html(
        '<span class="tag verdict {verdict}">{icon}{name}</span> ',
        verdict=price.verdict,
        icon=icon(price.verdict),
        name=verdict_name(t, price),
    )


def accuracy(t: Translator, value: int) -> Html:
    return html(
        '<p class="accuracy" data-testid="accuracy" data-value="{value}"><b>{value}<small>%</small>'
        "</b> {name}</p>",
        value=value,
        name=t("accuracy"),
    )


def habit_hook(name: str) -> Html:
    return html(' data-habit="{name}"', name=name) if name else NOTHING


def takeaway_box(t: Translator, found: Takeaway) -> Html:
    row = html("<b>{label}</b> ", label=t("Guess {number}.", number=found.row))
    return html(
        '<p class="takeaway" data-testid="takeaway" data-row="{number}"{habit}>'
        "<span>{row}{words}{lesson}</span></p>",
        number=found.row or "",
        habit=habit_hook(found.habit),
        row=row if found.row else NOTHING,
        words=found.words,
        lesson=lesson_link(found.habit, t("Lesson")) if found.habit else NOTHING,
    )
