"""A line for each guess, with its verdict and its price. A press unfolds the detail."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.view.features.review.detail import detail
from codebreaker.core.view.html import NOTHING, aria, html, region, when
from codebreaker.core.view.pieces import small_row
from codebreaker.core.wording import reviews

if TYPE_CHECKING:
    from codebreaker.core.app.features.review import Review
    from codebreaker.core.coach.prices.price import Turn
    from codebreaker.core.game.game import Game
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator

_STYLES = {"best": "good", "good": "good", "fair": "", "weak": "bad", "wasted": "bad"}


def turn_list(t: Translator, review: Review) -> Html:
    turns = [
        _turn(t, review.game, i, turn, detail(t, review, i) if i in review.unfolded else NOTHING)
        for i, turn in enumerate(review.turns)
    ]
    element = html(
        '<ol id="turns" class="turns" role="list" aria-label="{label}"{hidden}>{turns}</ol>',
        label=t("Guesses"),
        hidden=when(not turns, "hidden"),
        turns=turns,
    )
    return region("turns", element)


@remember(32)
def _turn(t: Translator, game: Game, index: int, turn: Turn, shown: Html) -> Html:
    element = html(
        '<li id="turn-{number}" class="turn" data-testid="review-row" data-cost="{cost}"'
        ' data-better="{better}" data-exact="{exact}" data-verdict="{verdict}"'
        ' data-expected="{expected}" data-best="{best}" data-best-expected="{best_expected}">'
        '<button type="button" id="unfold-turn-{number}" class="turn-line"'
        ' data-testid="unfold-turn" data-do="review.unfold {number}" aria-expanded="{is_open}">'
        "{line}</button>{detail}</li>",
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
    )
    return region(f"turn-{index + 1}", element)


def _line(t: Translator, game: Game, index: int, turn: Turn) -> Html:
    is_hint = index + 1 in game.hinted
    return html(
        '<span class="ordinal"><span class="unseen">{guess} </span>{number}</span> {row} '
        '<span class="judged"><span class="tag {style}">{verdict}</span> '
        '<span class="price">{price}</span></span>',
        guess=t("Guess"),
        number=index + 1,
        row=small_row(t, game.mode, game.rows[index]),
        style="" if is_hint else _STYLES[turn.verdict],
        verdict=t("Hint") if is_hint else reviews.verdict_name(t, turn),
        price=reviews.price_in_points(t, turn, game.mode.multiplier),
    )
