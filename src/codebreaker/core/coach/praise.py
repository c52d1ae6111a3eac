"""What a player did well in a game that they won without help."""

from collections.abc import Sequence

from codebreaker.core.coach.prices.price import Price
from codebreaker.core.game.game import Game
from codebreaker.core.rules.dice import Dice
from codebreaker.core.translator import Translator

_SHARP_CUT = 10  # a guess that leaves this many times fewer codes is worth a word


def compliments(t: Translator, game: Game, prices: Sequence[Price]) -> list[str]:
    """All that is true of the game, and always something."""
    count, last = len(prices), prices[-1]
    if count == 1:
        return [t("First time! The chance was 1 in {codes}.", codes=t.number(last.codes))]
    if all(price.exact and not price.is_costly for price in prices):
        return [t("A perfect game: no guess could have been better.")]
    said = []
    for number, price in enumerate(prices[:-1], 1):
        is_best = number > 1 and price.exact and not price.is_costly and price.codes > 2
        if is_best and not price.played.can_win:
            said.append(t("Guess {number} could not win, yet no guess was better.", number=number))
        elif is_best:
            said.append(t("Guess {number} was as good as any could be.", number=number))
        if number > 1 and not price.is_mistake and price.left * _SHARP_CUT <= price.codes:
            before, after = t.number(price.codes), t.number(price.left)
            cut = t(
                "Guess {number} cut the codes from {before} to {after}.",
                number=number,
                before=before,
                after=after,
            )
            said.append(cut)
    if last.codes == 1 < prices[-2].codes:
        said.append(t("One code was left, and you found it at once."))
    if count > 2 and all(price.played.can_win for price in prices):
        said.append(t("Every guess agreed with all the pegs before it."))
    if count > 2 and not any(price.is_mistake for price in prices):
        said.append(t("Every guess was a sound one."))
    return said or [_got_there(t, game.guesses_left)]


def _got_there(t: Translator, spare: int) -> str:
    if not spare:
        return t("You held on, and cracked it with your last guess.")
    return t.plural(
        "You got there with {n} guess to spare.", "You got there with {n} guesses to spare.", spare
    )


def praise(t: Translator, game: Game, prices: Sequence[Price]) -> str:
    """The game's id picks one, so that it varies between games and stays the same for each."""
    return Dice(game.id).pick(compliments(t, game, prices))
