"""`codebreaker solve`: advice for a position."""

import sys
from dataclasses import asdict

from rich.table import Table

from codebreaker.cli import output
from codebreaker.cli.advice import print_advice, think
from codebreaker.cli.choices import Method
from codebreaker.cli.language import t
from codebreaker.cli.playing_along import play_along
from codebreaker.cli.reading import read_rows
from codebreaker.core.rules.codesets import code_sets
from codebreaker.notation.rows import Notation
from codebreaker.solver.inputs import Row


def run(texts: list[str], notation: Notation, method: Method, as_json: bool) -> None:
    # A stream that was closed before the start is None.
    if not (texts or as_json) and all(s and s.isatty() for s in (sys.stdin, sys.stdout)):
        play_along(notation, method)
        return
    rows = read_rows(texts, notation)
    advice = think(rows, notation, method)
    if as_json:
        best = asdict(advice.best) | {
            "guess": notation.code(advice.best.guess),
            "expected": round(advice.best.expected, 2),
            "entropy": round(advice.best.entropy, 3),
        }
        output.print_json({"remaining": advice.remaining, "best": best, "codes": advice.listed})
        return
    output.console().print(output.heading(notation.board, method), end="\n\n")
    if rows:
        output.print_table(_rows_table(rows, notation))
        output.console().print()
    print_advice(advice, notation)


def _rows_table(rows: list[Row], notation: Notation) -> Table:
    table = output.table(t("row"), t("guess"), t("solid"), t("hollow"), t("codes left"))
    sets, fitting = code_sets(notation.board), notation.rules.secrets(notation.board)
    for number, (guess, (solid, hollow)) in enumerate(rows, 1):
        fitting = sets.narrow(fitting, (guess, (solid, hollow)))
        left = fitting.bit_count()
        table.add_row(str(number), notation.code(guess), str(solid), str(hollow), t.number(left))
    return table
