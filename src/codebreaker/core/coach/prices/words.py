"""Hints and prices in plain words."""

from codebreaker.core.coach.prices.hint import Hint
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases


def hint_reason(t: Translator, hint: Hint, is_last: bool = False) -> str:
    """What the guess does, and then how sure the search is that none does better."""
    if hint.codes == 1:
        return t("It is the only code left.")
    if is_last:
        return t("Last guess: its chance to win is 1 in {codes}.", codes=t.number(hint.codes))
    if hint.codes == 2:
        return t("Two codes are left: if it is not this one, it is the other.")
    return _purpose(t, hint) + " " + _standing(t, hint)


def _purpose(t: Translator, hint: Hint) -> str:
    if hint.worst == 1 and hint.can_win:
        return t("It may win. If not, its answer gives the code away.")
    if hint.worst == 1:
        return t("It cannot win, but its answer gives the code away.")
    most = t.number(hint.worst)
    if hint.can_win:
        return t.plural(
            "It may win, and leaves at most {most} of {n} code.",
            "It may win, and leaves at most {most} of {n} codes.",
            hint.codes,
            most=most,
        )
    return t.plural(
        "It cannot win, but leaves at most {most} of {n} code.",
        "It cannot win, but leaves at most {most} of {n} codes.",
        hint.codes,
        most=most,
    )


def _standing(t: Translator, hint: Hint) -> str:
    if hint.exact:
        return t("No guess is better.")
    return t("Best by an estimate from a sample.") if hint.sampled else t("Best by an estimate.")


def verdict_name(t: Translator, price: Price) -> str:
    return {
        "best": t("Best"),
        "good": t("Good"),
        "fair": t("Fair"),
        "weak": t("Weak"),
        "wasted": t("Wasted"),
    }[price.verdict]


def price_in_points(t: Translator, price: Price, multiplier: int, sign: str = "") -> str:
    return ("" if price.exact else "≈\u00a0") + sign + phrases.points(t, price.points(multiplier))
