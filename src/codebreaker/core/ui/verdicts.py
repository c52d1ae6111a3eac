"""Verdicts on guesses, and on a whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.words import verdict_name
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import icon, lesson_link

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.coach.takeaway import Takeaway
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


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
