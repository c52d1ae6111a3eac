"""A line for each guess, with its verdict and its price. A press unfolds the detail."""

from codebreaker.core.coach.dodging import Plan, slip
from codebreaker.core.coach.habits import Move, habit_of
from codebreaker.core.coach.prices.price import Turn
from codebreaker.core.coach.prices.words import price_in_points
from codebreaker.core.coach.takeaway import own_count
from codebreaker.core.compat import remember
from codebreaker.core.features.review.actions import Review
from codebreaker.core.features.review.detail import better_guess, detail
from codebreaker.core.features.shared.grading import habit_hook, verdict_tag
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, aria, html, region, when
from codebreaker.core.registry import is_offered
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import small_row, tags


def turn_list(t: Translator, review: Review) -> Html:
    turns, may_retry = [], review.is_in_history and is_offered("play retry")
    for index, turn in enumerate(review.turns):
        shown = detail(t, review, index) if index in review.unfolded else NOTHING
        turns.append(_turn(t, review.game, index, turn, shown, may_retry))
    if review.plans is not None:
        turns = _dodged_turns(t, review.game, review.plans)
    element = html(
        '<ol id="turns" class="turns" role="list" aria-label="{label}"{hidden}>{turns}</ol>',
        label=t("Guesses"),
        hidden=when(not turns, "hidden"),
        turns=turns,
    )
    return region("turns", element)


@remember(32)
def _turn(t: Translator, game: Game, index: int, turn: Turn, shown: Html, may_retry: bool) -> Html:
    is_own, judged, hooks = index < own_count(game), _help_tag(t, game, index), NOTHING
    if is_own:
        habit = habit_of(Move(rows=game.rows[:index], price=turn))
        judged = html(
            '{verdict}<span class="price">{price}</span>',
            verdict=verdict_tag(t, turn),
            price=_price(t, turn, game.mode.multiplier),
        )
        hooks = html(
            ' data-verdict="{verdict}"{habit}',
            verdict=turn.verdict,
            habit=habit_hook(habit.name if habit else ""),
        )
    element = html(
        '<li id="turn-{number}" class="turn" data-testid="review-row" data-cost="{cost}"'
        ' data-better="{better}" data-exact="{exact}"{hooks}>'
        '<button type="button" id="unfold-turn-{number}" class="turn-line"'
        ' data-testid="unfold-turn" data-do="review.unfold {number}" aria-expanded="{is_open}">'
        "{line}</button>{detail}{retry}</li>",
        number=index + 1,
        cost=turn.cost.decimal(3),
        better=turn.better.guess,
        exact=aria(turn.exact),
        hooks=hooks,
        is_open=aria(shown is not NOTHING),
        line=_line(t, game, index, judged),
        detail=shown,
        retry=_retry(t, game, index + 1) if may_retry and is_own and turn.is_costly else NOTHING,
    )
    return region(f"turn-{index + 1}", element)


def _dodged_turns(t: Translator, game: Game, plans: tuple[Plan, ...]) -> list[Html]:
    """They have no prices. The guess that lost five is shown with one that kept it."""
    turns = []
    for index in range(len(game.guesses)):
        hook = kept = NOTHING
        if index + 1 == slip(plans):
            guess = plans[index].guess
            shown = better_guess(t, game.mode, t("This one kept five within reach:"), guess)
            hook = html(' data-better="{guess}"', guess=guess)
            kept = html('<div class="detail">{shown}</div>', shown=shown)
        turns.append(
            html(
                '<li id="turn-{number}" class="turn" data-testid="review-row"{hook}>'
                '<div class="turn-line">{line}</div>{kept}</li>',
                number=index + 1,
                hook=hook,
                line=_line(t, game, index, _help_tag(t, game, index)),
                kept=kept,
            )
        )
    return turns


def _help_tag(t: Translator, game: Game, index: int) -> Html:
    if index < own_count(game):
        return NOTHING
    return html("{tag}", tag=tags([t("Hint") if index + 1 in game.help.hinted else t("Assisted")]))


def _line(t: Translator, game: Game, index: int, judged: Html) -> Html:
    return html(
        '<span class="ordinal"><span class="unseen">{guess} </span>{number}</span> {row} '
        '<span class="judged">{judged}</span>',
        guess=t("Guess"),
        number=index + 1,
        row=small_row(t, game.mode, game.rows[index]),
        judged=judged,
    )


def _price(t: Translator, turn: Turn, multiplier: int) -> Html:
    """A bare figure would pass for points earned, and a screen reader may skip a minus."""
    if not turn.points(multiplier):
        return NOTHING if turn.exact or turn.is_last else html("≈\u00a0{text}", text=t("no cost"))
    return html(
        '<span aria-hidden="true">{shown}</span><span class="unseen">{spoken}</span>',
        shown=price_in_points(t, turn, multiplier, "−"),
        spoken=t("at a cost of {points}", points=price_in_points(t, turn, multiplier)),
    )


def _retry(t: Translator, game: Game, number: int) -> Html:
    return html(
        '<button type="button" id="retry-turn-{number}" class="button small retry-turn"'
        ' data-testid="retry" data-do="play retry:{number}:{identity}" aria-label="{label}"'
        ' title="{label}"><svg class="icon" viewBox="0 0 24 24" aria-hidden="true">'
        '<path d="M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9M4.5 4.5V9H9"/></svg>'
        "<span>{word}</span></button>",
        number=number,
        identity=game.id,
        label=t("Retry guess {number}", number=number),
        word=t("Retry"),
    )
