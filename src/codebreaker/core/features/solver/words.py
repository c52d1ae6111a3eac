"""What the solver says about the rows of a real board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.words import hint_reason
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.hint import Hint
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


def ask_for_pegs(t: Translator, mode: Mode) -> str:
    return t("How many bulls and cows?") if mode.as_digits else t("Which pegs did it get?")


def correcting(t: Translator, number: int) -> str:
    return t("Correcting row {number}: change it if need be, then give its answer.", number=number)


def solved(t: Translator, guesses: int) -> str:
    return t("Code broken!") + " " + phrases.guess_count(t, guesses) + "."


def promise(t: Translator, hint: Hint) -> str:
    """What the advised guess will do."""
    return t("The code is certain.") if hint.codes == 1 else hint_reason(t, hint)


def no_code_fits(t: Translator, numbers: list[int]) -> str:
    listed = ", ".join([str(number) for number in numbers])
    if not numbers:
        return t("No code fits, and more than one row must be wrong. Tap a row to correct it.")
    if len(numbers) == 1:
        return t("No code fits. Row {number} may be miscounted.", number=listed)
    return t("No code fits. One of rows {numbers} may be miscounted.", numbers=listed)
