"""What is said of the player's recent games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach import mistakes
from codebreaker.core.compat import rounded
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.coach.mistakes import GameCosts, Mistake
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


def in_points(mode: Mode, cost: int) -> int:
    """From thousandths of a guess."""
    return rounded(cost * mode.multiplier, 10)


def standing(t: Translator, mode: Mode, costs: GameCosts) -> tuple[str, str]:
    """The answer, and the figures behind it, from the costs of one mode's games."""
    trend = mistakes.trend(costs)
    if not trend:
        mean = phrases.points(t, in_points(mode, mistakes.mean_cost(costs)))
        so_far = t("Lost on each guess so far: {points}, on average.", points=mean)
        wanted = t(
            "A trend needs {wanted} recent games of this kind, and you have {games}.",
            wanted=mistakes.FEWEST_FOR_TREND,
            games=len(costs),
        )
        return t("Too early to tell."), so_far + " " + wanted
    earlier, later = in_points(mode, trend.earlier), in_points(mode, trend.later)
    points = phrases.points(t, later)
    figures = t.plural(
        "Your last {n} game lost {later} a guess on average, against {earlier} in the {n} before.",
        "Your last {n} games lost {later} a guess on average, against {earlier} in the {n} before.",
        trend.games,
        later=points,
        earlier=earlier,
    )
    if earlier == later:
        return t("You are holding steady."), figures
    if not trend.is_clear:
        return t("No clear change yet."), figures + " " + t("That much could be chance.")
    if later < earlier:
        return t("You are getting better."), figures
    return t("Your guesses have cost more lately."), figures


def toll(t: Translator, mode: Mode, made: list[Mistake]) -> str:
    count = len(made)
    points = phrases.points(t, in_points(mode, sum(one.cost for one in made)))
    return t.plural("{n} guess, {points} lost", "{n} guesses, {points} lost", count, points=points)
