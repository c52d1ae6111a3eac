"""A picture of how a guess splits the codes: one bar, cut into a piece for each answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.review.turn_words import split_in_words
from codebreaker.core.rules.board import feedback
from codebreaker.core.ui.html import html, when
from codebreaker.core.ui.pieces import small_code

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.split import Split
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

_DIGIT_WIDTH = 35  # in thousandths of the narrowest bar


def split_picture(t: Translator, game: Game, label: str, split: Split) -> Html:
    real, codes = feedback(game.secret, split.guess), split.codes
    pieces, start = [], 0
    for size, pegs in sorted([(size, pegs) for pegs, size in split.classes], reverse=True):
        left, right = 1000 * start // codes, 1000 * (start + size) // codes
        caption = t.number(size)
        has_room = right - left > _DIGIT_WIDTH * len(caption) + 15
        pieces.append(_piece(left, right, caption if has_room else "", pegs == real))
        start += size
    return html(
        '<figure><figcaption class="codes"><b>{label}</b> {code} <span>{words}</span></figcaption>'
        '<svg class="split" aria-hidden="true">{pieces}</svg></figure>',
        label=label,
        code=small_code(t, game.mode, split.guess),
        words=split_in_words(t, split),
        pieces=pieces,
    )


def _piece(left: int, right: int, caption: str, is_real: bool) -> Html:
    return html(
        '<g class="piece{real}"><rect x="{left}%" width="{width}%" height="100%" rx="3"/>'
        '<text x="{middle}%" y="17">{caption}</text></g>',
        real=when(is_real, "real"),
        left=_tenths(left),
        width=_tenths(max(right - left, 4)),
        middle=_tenths((left + right) // 2),
        caption=caption,
    )


def _tenths(amount: int) -> str:
    return f"{amount // 10}.{amount % 10}"
