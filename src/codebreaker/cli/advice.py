"""The codes left after some rows, and the guess to play next."""

from typing import NamedTuple

import codebreaker
from codebreaker.cli import miscounts, output
from codebreaker.cli.choices import Method
from codebreaker.cli.language import t
from codebreaker.notation.rows import Notation
from codebreaker.solver.api import advise
from codebreaker.solver.inputs import Row

_CODES_LISTED = 60


class Advice(NamedTuple):
    remaining: int
    listed: list[str] | None  # the codes as the player writes them, if they are few
    best: codebreaker.Rating


def think(rows: list[Row], notation: Notation, method: Method) -> Advice:
    """Raises CommandError."""
    codes = miscounts.codes_left(rows, notation)
    method.check_reach(notation.rules.guess_board(notation.board), len(codes))
    with output.progress_bar(t("Rating every guess")) as progress:
        best = advise(rows, notation.board, notation.rules, method.name, method.width, progress)
    listed = list(map(notation.code, codes)) if len(codes) <= _CODES_LISTED else None
    return Advice(len(codes), listed, best)


def print_advice(advice: Advice, notation: Notation) -> None:
    console, best = output.console(), advice.best
    codes = ": " + " ".join(advice.listed) if advice.listed else ""
    console.print(
        t.plural("{n} code left{codes}", "{n} codes left{codes}", advice.remaining, codes=codes)
    )
    console.print(t("Best guess: {code}", code=notation.code(best.guess)), style="bold")
    if advice.remaining > 1:
        console.print(
            t(
                "It leaves {mean} on average, {most} at most.",
                mean=t.number(best.expected, 2),
                most=t.number(best.worst),
            ),
            t("It could be the secret.") if best.possible else t("It cannot be the secret."),
        )
