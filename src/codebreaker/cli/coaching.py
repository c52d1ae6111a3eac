"""`codebreaker explain` and `codebreaker puzzle`."""

from dataclasses import asdict

import codebreaker
from codebreaker.cli import miscounts, output
from codebreaker.cli.exits import CommandError
from codebreaker.cli.language import t
from codebreaker.core.coach.puzzles.levels import LEVELS
from codebreaker.notation.rows import Notation
from codebreaker.solver.coaching import MAX_EXPLAINED_CELLS, MAX_EXPLAINED_ROWS, clues_for
from codebreaker.solver.inputs import Row, row_text


def explain(rows: list[Row], notation: Notation, as_json: bool) -> None:
    if notation.board.cells > MAX_EXPLAINED_CELLS or len(rows) > MAX_EXPLAINED_ROWS:
        limits = {"cells": MAX_EXPLAINED_CELLS, "rows": MAX_EXPLAINED_ROWS}
        raise CommandError(t("Clues take up to {cells} cells and {rows} rows.", **limits))
    codes, clues = miscounts.codes_left(rows, notation), clues_for(rows, notation)
    if as_json:
        output.print_json({"remaining": len(codes), "clues": list(map(asdict, clues))})
        return

    console = output.console()
    console.print(output.heading(notation.board), end="\n\n")
    for number, clue in enumerate(clues, 1):
        console.print(f"{number}. {clue.text}")
    if not clues:
        console.print(t("These rows give no short argument."))
    listed = ": " + notation.code(codes[0]) if len(codes) == 1 else ""
    left = t.plural("{n} code left{codes}", "{n} codes left{codes}", len(codes), codes=listed)
    console.print("\n" + left, style="bold")


def puzzle(level: int, seed: str | None, as_json: bool) -> None:
    if level not in LEVELS:
        raise CommandError(t("--level must be from 1 to {top}.", top=len(LEVELS)))
    made = codebreaker.puzzle(level, seed)
    if as_json:
        output.print_json(vars(made) | {"board": made.board.name})
        return

    console, table = output.console(), output.table(t("guess"), t("solid"), t("hollow"))
    console.print(output.heading(made.board), end="\n\n")
    for guess, (solid, hollow) in made.rows:
        table.add_row(guess, str(solid), str(hollow))
    output.print_table(table)
    rows = " ".join(map(row_text, made.rows))
    console.print("\n" + t("Exactly one code fits. For the solution, run:"))
    console.print(f"codebreaker explain --board {made.board} {rows}", soft_wrap=True)
