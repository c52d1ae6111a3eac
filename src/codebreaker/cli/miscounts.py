"""Rows that no code fits, and which of them may be to blame."""

import codebreaker
from codebreaker.cli.exits import NO_CODE_FITS, CommandError
from codebreaker.cli.language import t
from codebreaker.core.rules.codesets import code_sets
from codebreaker.notation.rows import Notation
from codebreaker.solver.inputs import Row
from codebreaker.solver.positions import fitting_set


def codes_left(rows: list[Row], notation: Notation) -> list[str]:
    """Raises CommandError if there are none."""
    try:
        return code_sets(notation.board).members(fitting_set(rows, notation.board, notation.rules))
    except codebreaker.NoCodeFitsError as error:
        raise CommandError(_explain(error, rows, notation), NO_CODE_FITS) from None


def _explain(error: codebreaker.NoCodeFitsError, rows: list[Row], notation: Notation) -> str:
    values = {"number": error.row, "row": notation.row(rows[error.row - 1])}
    lines = [
        t("No code fits row {number} ({row}) and the rows before it.", **values)
        if error.row > 1
        else t("No code fits row {number} ({row}).", **values),
        t("If one row's pegs were miscounted, it is among these:")
        if len(error.suspects) > 1
        else t("If one row's pegs were miscounted, it is this:")
        if error.suspects
        else t("At least two rows were miscounted."),
    ]
    for number, answers in error.suspects.items():
        suspect = t(
            "row {number} ({row}), where these would fit: {pegs}",
            number=number,
            row=notation.row(rows[number - 1]),
            pegs="  ".join(f"{solid},{hollow}" for solid, hollow in answers),
        )
        lines.append(f"  {suspect}")
    return "\n".join(lines)
