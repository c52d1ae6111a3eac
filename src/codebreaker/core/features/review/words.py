"""The story of a game: how it ended, what was skill and what was luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.takeaway import own_count
from codebreaker.core.rules.modes import POINTS_PER_GUESS
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.story import Story
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


def ending(t: Translator, game: Game) -> str:
    count = len(game.guesses)
    if game.won:
        return t.plural("Won in {n} guess", "Won in {n} guesses", count)
    if game.guesses_left:
        return t.plural(
            "Lost: you gave up after {n} guess", "Lost: you gave up after {n} guesses", count
        )
    return t("Lost: the guesses ran out")


def skill_and_luck(t: Translator, game: Game, story: Story) -> str:
    """In points, against perfect play with even luck. The costs are those that the rows show."""
    scale, own = POINTS_PER_GUESS * game.mode.multiplier, story.prices[: own_count(game)]
    about = "" if all(price.exact for price in own) else "≈\u00a0"
    lost = sum([price.points(game.mode.multiplier) for price in own])
    cost = about + phrases.points(t, lost)
    if game.assisted:
        return t("Before help, the guesses cost {points}.", points=cost) if lost else ""
    if lost:
        choices = t("The guesses cost {points} against perfect play.", points=cost)
    else:
        choices = t("The guesses cost nothing against perfect play.")
    # Luck takes up the rounding, so that the figures add up as they are shown.
    luck = story.mean.rounded(scale) + lost - scale * story.guesses
    if not (luck and game.won):
        return choices
    amount = about + phrases.points(t, abs(luck))
    gave, took = (
        t("Luck gave you {points}.", points=amount),
        t("Bad luck took {points}.", points=amount),
    )
    return choices + " " + (gave if luck > 0 else took)
