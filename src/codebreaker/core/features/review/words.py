"""The story of a game: how it ended, what was skill and what was luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds import kind_of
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
    """In points, against perfect play with even luck."""
    scale, about = POINTS_PER_GUESS * game.mode.multiplier, "" if story.exact else "≈\u00a0"
    lost = sum([price.points(game.mode.multiplier) for price in story.prices])
    luck = story.luck.rounded(scale)
    if not lost:
        choices = t("The guesses cost nothing against perfect play.")
    else:
        choices = t(
            "The guesses cost {points} against perfect play.",
            points=about + phrases.points(t, lost),
        )
    if not (luck and game.won and kind_of(game).has_luck):
        return choices
    amount = about + phrases.points(t, abs(luck))
    gave, took = (
        t("Luck gave you {points}.", points=amount),
        t("Bad luck took {points}.", points=amount),
    )
    return choices + " " + (gave if luck > 0 else took)


def help_taken(t: Translator, game: Game) -> str:
    numbers = ", ".join([str(number) for number in game.hinted])
    if len(game.hinted) > 1:
        return t("Guesses {numbers} were hints, so they are not your skill.", numbers=numbers)
    if game.hinted:
        return t("Guess {number} was suggested, so it says nothing of your skill.", number=numbers)
    return t("The game was assisted, so not every choice may be your own.") if game.assisted else ""
