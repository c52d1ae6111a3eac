"""The guide's rules of thumb, so that a review can own up to their price."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    from codebreaker.core.coach.prices.price import Price

    Rule = Literal["opening", "new-symbols", "play-to-win", "swap"]

# Where the guide only says to play a code that can win. For fewer, its advice is exact.
LOW_COUNTER = range(4, 9)


def rule_behind(earlier: Sequence[str], price: Price) -> Rule | None:
    """The rule of thumb that the guess follows, after the `earlier` guesses."""
    guess, is_cheap = price.played.guess, price.verdict == "good"
    if not earlier:
        return "opening" if is_cheap else None
    if price.codes in LOW_COUNTER and price.played.can_win:
        return "play-to-win"
    if len(earlier) == 1 and is_cheap and not set(guess) & set(earlier[0]):
        return "new-symbols"
    is_swap = any(_is_swap(guess, other) for other in earlier)
    return "swap" if is_swap and price.verdict != "wasted" else None


def _is_swap(guess: str, other: str) -> bool:
    changed = [pair for pair in zip(guess, other) if pair[0] != pair[1]]
    return len(changed) == 2 and changed[0] == (changed[1][1], changed[1][0])
