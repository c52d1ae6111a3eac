"""What the solver says about the rows of a real board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.hint import Hint
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.wording.translator import Translator


def ask_for_pegs(t: Translator, mode: Mode) -> str:
    return t("How many bulls and cows?") if mode.as_digits else t("Which pegs did it get?")


def correcting(t: Translator, number: int) -> str:
    return t("Correcting row {number}: change it if need be, then give its answer.", number=number)


def solved(t: Translator, guesses: int) -> str:
    return t("Code broken!") + " " + phrases.guess_count(t, guesses) + "."


def certain(t: Translator) -> str:
    return t("The code is certain.")


def promise(t: Translator, hint: Hint) -> str:
    """What the advised guess will do."""
    if hint.codes == 1:
        return certain(t)
    if hint.worst > 1:
        said = t.plural("It leaves at most {n} code.", "It leaves at most {n} codes.", hint.worst)
    elif hint.can_win:
        said = t("It may win, and if not, you will know the code.")
    else:
        said = t("It cannot win, but then you will know the code.")
    return said + " " + t("Found on a sample of the codes.") if hint.sampled else said


def no_code_fits(t: Translator, numbers: list[int]) -> str:
    listed = ", ".join([str(number) for number in numbers])
    if not numbers:
        return t("No code fits, and more than one row must be wrong. Tap a row to correct it.")
    if len(numbers) == 1:
        return t("No code fits. Row {number} may be miscounted.", number=listed)
    return t("No code fits. One of rows {numbers} may be miscounted.", numbers=listed)
