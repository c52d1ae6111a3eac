"""A line for each guess, with its verdict and its price. A press unfolds the detail."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.words import price_in_points
from codebreaker.core.compat import remember
from codebreaker.core.features.review.detail import detail
from codebreaker.core.registry import has_feature
from codebreaker.core.ui.html import NOTHING, aria, html, region, when
from codebreaker.core.ui.pieces import small_row, tags
from codebreaker.core.ui.verdicts import verdict_tag

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Turn
    from codebreaker.core.features.review.actions import Review
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def turn_list(t: Translator, review: Review) -> Html:
    turns, may_retry = [], review.is_in_history and has_feature("retry")
    for index, turn in enumerate(review.turns):
        shown = detail(t, review, index) if index in review.unfolded else NOTHING
        turns.append(_turn(t, review.game, index, turn, shown, may_retry))
    element = html(
        '<ol id="turns" class="turns" role="list" aria-label="{label}"{hidden}>{turns}</ol>',
        label=t("Guesses"),
        hidden=when(not turns, "hidden"),
        turns=turns,
    )
    return region("turns", element)


@remember(32)
def _turn(t: Translator, game: Game, index: int, turn: Turn, shown: Html, may_retry: bool) -> Html:
    element = html(
        '<li id="turn-{number}" class="turn" data-testid="review-row" data-cost="{cost}"'
        ' data-better="{better}" data-exact="{exact}" data-verdict="{verdict}"'
        ' data-expected="{expected}" data-best="{best}" data-best-expected="{best_expected}">'
        '<button type="button" id="unfold-turn-{number}" class="turn-line"'
        ' data-testid="unfold-turn" data-do="review.unfold {number}" aria-expanded="{is_open}">'
        "{line}</button>{detail}{retry}</li>",
        number=index + 1,
        cost=turn.cost.decimal(3),
        better=turn.better.guess,
        exact=aria(turn.exact),
        verdict=turn.verdict,
        expected=turn.played.expected.decimal(2),
        best=turn.narrowest.guess,
        best_expected=turn.narrowest.expected.decimal(2),
        is_open=aria(shown is not NOTHING),
        line=_line(t, game, index, turn),
        detail=shown,
        retry=_retry(t, game, index + 1) if may_retry and turn.is_costly else NOTHING,
    )
    return region(f"turn-{index + 1}", element)


def _line(t: Translator, game: Game, index: int, turn: Turn) -> Html:
    is_hint = index + 1 in game.hinted
    return html(
        '<span class="ordinal"><span class="unseen">{guess} </span>{number}</span> {row} '
        '<span class="judged">{verdict}<span class="price">{price}</span></span>',
        guess=t("Guess"),
        number=index + 1,
        row=small_row(t, game.mode, game.rows[index]),
        verdict=tags([t("Hint")]) if is_hint else verdict_tag(t, turn),
        price=_price(t, turn, game.mode.multiplier),
    )


def _price(t: Translator, turn: Turn, multiplier: int) -> Html:
    """A bare figure would pass for points earned, and a screen reader may skip a minus."""
    if turn.is_last or not turn.points(multiplier):  # A last guess can only win or lose.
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
