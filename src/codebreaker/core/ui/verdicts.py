"""The verdict on a guess, as the review and a retry show it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.words import verdict_name
from codebreaker.core.ui.pieces import tags

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

_STYLES = {"best": "good", "good": "good", "fair": "", "weak": "bad", "wasted": "bad"}


def verdict_tag(t: Translator, price: Price) -> list[Html]:
    return tags([verdict_name(t, price)], _STYLES[price.verdict])
