"""From checked rows to the codes that fit them."""

import numpy as np

from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.real_boards import USUAL_RULES, HouseRules, suspects
from codebreaker.solver.codes import Candidates
from codebreaker.solver.inputs import Board, NoCodeFitsError, Row, row_text


def fitting_set(rows: list[Row], board: Board, rules: HouseRules = USUAL_RULES) -> int:
    """A bit for each code that fits. Raises NoCodeFitsError."""
    sets = code_sets(board)
    fitting = rules.secrets(board)
    for number, row in enumerate(rows, 1):
        fitting = sets.narrow(fitting, row)
        if not fitting:
            others = " and the rows before it. Some" if number > 1 else ". Its"
            message = f"No code fits row {number} ({row_text(row)}){others}"
            raise NoCodeFitsError(
                message + " pegs were miscounted.",
                number,
                dict(suspects(board, rows, rules.secrets(board))),
            )
    return fitting


def candidates_after(rows: list[Row], board: Board, rules: HouseRules = USUAL_RULES) -> Candidates:
    """As indices on the board that the rules take guesses from. Raises NoCodeFitsError."""
    sets, fitting, wider = (
        code_sets(board),
        fitting_set(rows, board, rules),
        rules.guess_board(board),
    )
    if wider != board:
        return tuple(map(wider.index_of, sets.members(fitting)))
    bits = np.frombuffer(sets.to_bytes(fitting), np.uint8)
    return tuple(np.flatnonzero(np.unpackbits(bits, bitorder="little")).tolist())
