"""The story of a game: how it ended, what was skill and what was luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
    """Its figures add up as they are shown."""
    tenths = story.tenths
    mean = _guesses(t, tenths.mean)
    if story.prices[0].exact:
        start = t("Perfect play averages {guesses}.", guesses=mean)
    else:
        start = t("Perfect play averages about {guesses}.", guesses=mean)
    costs, luck = _costs(t, game, story, tenths.costs), _luck(t, tenths.luck)
    if game.won:
        rest = t(
            "{costs}, {luck}, and you took {count}.", costs=costs, luck=luck, count=story.guesses
        )
    else:
        rest = t(
            "{costs}, and {luck}. That makes {total}: the {count} that you played, and {more} "
            "still to go.",
            costs=costs,
            luck=luck,
            total=t.ratio(10 * story.guesses + tenths.still_needed, 10),
            count=story.guesses,
            more=t.ratio(tenths.still_needed, 10),
        )
    return start + " " + rest


def _guesses(t: Translator, tenths: int) -> str:
    if tenths % 10:
        return t("{fraction} guesses", fraction=t.ratio(tenths, 10))
    return phrases.guess_count(t, tenths // 10)


def _amount(t: Translator, tenths: int) -> str:
    """Guesses added or saved. English leaves the unit understood; a translation may name it."""
    if tenths % 10:
        return t("{fraction}", fraction=t.ratio(tenths, 10))
    return t.plural("{n}", "{n}", tenths // 10)


def _costs(t: Translator, game: Game, story: Story, tenths: int) -> str:
    who = t("With help, the guesses") if game.assisted or game.hinted else t("Your choices")
    if tenths:
        return t("{choices} cost {amount}", choices=who, amount=_amount(t, tenths))
    if story.costs:
        return t("{choices} cost next to nothing", choices=who)
    return t("{choices} cost nothing", choices=who)


def _luck(t: Translator, tenths: int) -> str:
    amount = _amount(t, abs(tenths))
    if tenths > 0:
        return t("luck gave back {amount}", amount=amount)
    return t("bad luck added {amount}", amount=amount) if tenths else t("luck was even")


def turning_point(t: Translator, game: Game, story: Story) -> str:
    """The guess that mattered most, or else praise, where it was earned."""
    index = story.key_turn
    if index is None:
        if not game.won or game.assisted or game.hinted or story.costs:
            return ""
        return t("Every guess was perfect.") if story.exact else t("No better guess was found.")
    price, number, times = story.prices[index], index + 1, game.mode.multiplier
    if price.codes == 1:
        return t(
            "Only one code was left before guess {number}, but you played another.", number=number
        )
    if price.is_last:
        return t("Guess {number} was the last, and it could not win.", number=number)
    cost = phrases.points(t, price.points(times))
    cost = cost if price.exact else t("about {points}", points=cost)
    if [other.points(times) for other in story.prices].count(price.points(times)) > 1:
        return t("No guess cost more than guess {number}: {points}.", number=number, points=cost)
    if not price.left:
        return t("Guess {number} won, but cost the most: {points}.", number=number, points=cost)
    return t("Guess {number} cost the most: {points}.", number=number, points=cost)


def help_taken(t: Translator, game: Game) -> str:
    numbers = ", ".join([str(number) for number in game.hinted])
    if len(game.hinted) > 1:
        return t("Guesses {numbers} were hints, so they are not your skill.", numbers=numbers)
    if game.hinted:
        return t("Guess {number} was a hint, so it is not your skill.", number=numbers)
    return t("The game was assisted, so not every choice may be your own.") if game.assisted else ""
