"""Where things stand when no clue is left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.evidence import Evidence
    from codebreaker.core.coach.clues.slices import Work


class Outlook(Value):
    """With several codes left, what is open: whether a symbol is in the code, or else a cell."""

    codes: int
    symbol: str = ""
    cell: int | None = None
    options: str = ""  # What that cell may still hold.


def outlook(evidence: Evidence) -> Work[Outlook]:
    sets, candidates, digits = evidence.sets, evidence.candidates, evidence.board.digits
    total = sets.count(candidates)
    if total <= 1:
        return Outlook(codes=total)
    # The best question is the one whose two answers are most nearly as likely.
    splits = []
    for symbol in digits:
        yield None
        splits.append(
            (abs(2 * sets.count(candidates & sets.with_copies(symbol)[1]) - total), symbol)
        )
    imbalance, symbol = min(splits)
    if imbalance < total:
        return Outlook(codes=total, symbol=symbol)
    cells = []
    for cell in range(evidence.board.cells):
        yield None
        options = "".join([s for s in digits if candidates & sets.holding(cell, s)])
        if len(options) > 1:
            cells.append((len(options), cell, options))
    _, cell, options = min(cells)
    return Outlook(codes=total, cell=cell, options=options)
