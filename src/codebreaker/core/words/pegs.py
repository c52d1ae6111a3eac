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


def legend(t: Translator, mode: Mode) -> tuple[str, str]:
    if mode.as_digits:
        return t("a bull: a right digit in the right cell"), t(
            "a cow: a right digit in the wrong cell"
        )
    return t("a right symbol in the right cell"), t("a right symbol in the wrong cell")


def meanings(t: Translator, mode: Mode, pegs: Feedback) -> list[tuple[str, str]]:
    """What a row's pegs say, as sentences with the kind of peg that each is about."""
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
        which = t("They do not say which digits.")
    else:
        none = t("No pegs: none of these symbols is in the secret.")
        placed = t.plural("{n} symbol is in its cell.", "{n} symbols are in their cells.", solid)
        misplaced = t.plural(
            "{n} symbol is right, but in the wrong cell.",
            "{n} symbols are right, but in the wrong cells.",
            hollow,
        )
        which = t("The pegs do not say which symbols.")
    said = [("solid", placed)] * (solid > 0) + [("hollow", misplaced)] * (hollow > 0)
    if hollow == mode.board.cells:  # which is true of every symbol
        return said
    return said + [("", which)] if said else [("", none)]


def in_words(t: Translator, mode: Mode, number: int, pegs: Feedback) -> str:
    sentences = [sentence for _, sentence in meanings(t, mode, pegs)]
    return " ".join([t("Row {number}.", number=number)] + sentences)


def breach(t: Translator, mode: Mode, number: int, row: Row, answer: str) -> str:
    return t(
        "Row {number} has {actual}. With your answer it would have {supposed}.",
        number=number,
        actual=counted(t, mode, row[1]),
        supposed=counted(t, mode, feedback(answer, row[0])),
    )
