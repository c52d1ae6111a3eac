"""Pegs in words. Where the symbols are digits, they are bulls and cows."""

from codebreaker.core.rules.board import Feedback, Row, feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator


def counted(t: Translator, mode: Mode, pegs: Feedback) -> str:
    solid, hollow = pegs
    if mode.as_digits:
        return (
            t.plural("{n} bull", "{n} bulls", solid)
            + ", "
            + t.plural("{n} cow", "{n} cows", hollow)
        )
    return (
        t.plural("{n} solid", "{n} solid", solid)
        + ", "
        + t.plural("{n} hollow", "{n} hollow", hollow)
    )


def peg_legend(t: Translator, mode: Mode) -> tuple[str, str]:
    if mode.as_digits:
        return t("a bull: a right digit in the right cell"), t(
            "a cow: a right digit in the wrong cell"
        )
    return t("one is right, and in its place"), t("one is right, but in another place")


def meanings(t: Translator, mode: Mode, pegs: Feedback) -> tuple[str, str]:
    """What a row's pegs say, and what they do not."""
    solid, hollow = pegs
    if mode.as_digits:
        none = t("No bulls and no cows: none of these digits is in the secret.")
        placed = t.plural(
            "{n} bull: a digit is in its cell.", "{n} bulls: digits in their cells.", solid
        )
        misplaced = t.plural(
            "{n} cow: a right digit in the wrong cell.",
            "{n} cows: right digits in the wrong cells.",
            hollow,
        )
    else:
        none = t("No pegs: none of these symbols is in the secret.")
        placed = t.plural("{n} symbol is in its place.", "{n} symbols are in their places.", solid)
        misplaced = t.plural(
            "{n} symbol is right, but in another place.",
            "{n} symbols are right, but in other places.",
            hollow,
        )
    which = (
        t("The pegs do not say which.") if solid + hollow > 1 else t("The peg does not say which.")
    )
    said = " ".join([placed] * (solid > 0) + [misplaced] * (hollow > 0))
    is_of_some = said and hollow < mode.board.cells
    return said or none, which if is_of_some else ""


def in_words(t: Translator, mode: Mode, number: int, pegs: Feedback) -> str:
    return " ".join((t("Row {number}.", number=number),) + meanings(t, mode, pegs)).strip()


def breach(t: Translator, mode: Mode, number: int, row: Row, answer: str) -> str:
    return t(
        "Row {number} has {actual}. With your answer it would have {supposed}.",
        number=number,
        actual=counted(t, mode, row[1]),
        supposed=counted(t, mode, feedback(answer, row[0])),
    )
