"""The techniques of reasoning, the simplest first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.reasons.accounting import (
    last_symbol,
    pegs_left,
    pegs_spent,
    solid_left,
    solid_spent,
)
from codebreaker.core.coach.clues.reasons.cases import try_each
from codebreaker.core.coach.clues.reasons.comparing import add_up, changed_cells, changed_symbols
from codebreaker.core.coach.clues.reasons.one_row import all_pegs, no_pegs, no_solid, one_symbol
from codebreaker.core.coach.clues.reasons.supposing import chain, elimination, suppose
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position


class Technique(Value):
    name: str
    depth: int  # How hard it is for a person, from 1 to 5.
    find: Callable[[Position], Arguments]
    builds: bool = False  # It reads what is known, and not the rows alone.
    # The steps after which its search gives way to the next technique's, by the size of the board.
    patience: tuple[int, int, int] | None = None


TECHNIQUES = (
    Technique(name="no-pegs", depth=1, find=no_pegs),
    Technique(name="all-pegs", depth=1, find=all_pegs),
    Technique(name="one-symbol", depth=1, find=one_symbol),
    Technique(name="no-solid", depth=1, find=no_solid),
    Technique(name="last-symbol", depth=1, find=last_symbol, builds=True),
    Technique(name="solid-left", depth=1, find=solid_left, builds=True),
    Technique(name="pegs-left", depth=1, find=pegs_left, builds=True),
    Technique(name="pegs-spent", depth=1, find=pegs_spent, builds=True),
    Technique(name="solid-spent", depth=1, find=solid_spent, builds=True),
    Technique(name="elimination", depth=1, find=elimination, builds=True, patience=(600, 45, 20)),
    Technique(name="add-up", depth=2, find=add_up),
    Technique(name="changed-cells", depth=2, find=changed_cells),
    Technique(name="changed-symbols", depth=2, find=changed_symbols),
    Technique(name="suppose", depth=3, find=suppose, builds=True, patience=(600, 90, 20)),
    Technique(name="chain", depth=4, find=chain, builds=True, patience=(600, 50, 0)),
    Technique(name="cases", depth=5, find=try_each, builds=True, patience=(1500, 150, 12)),
)
DEPTH_OF = {technique.name: technique.depth for technique in TECHNIQUES}
DEEPEST = TECHNIQUES[-1].depth
