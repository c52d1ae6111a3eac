"""The verdict on a guess, as the review and a retry show it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.view.pieces import tags
from codebreaker.core.wording.reviews import verdict_name

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator

_STYLES = {"best": "good", "good": "good", "fair": "", "weak": "bad", "wasted": "bad"}


def verdict_tag(t: Translator, price: Price) -> list[Html]:
    return tags([verdict_name(t, price)], _STYLES[price.verdict])
