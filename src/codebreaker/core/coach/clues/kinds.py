"""The kinds of reason, the simplest first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.reasons.accounting import (
    pegs_left,
    pegs_spent,
    solid_left,
    solid_spent,
)
from codebreaker.core.coach.clues.reasons.comparing import add_up, changed_cells, changed_symbols
from codebreaker.core.coach.clues.reasons.counting import search
from codebreaker.core.coach.clues.reasons.one_row import all_pegs, no_pegs, no_solid, one_symbol
from codebreaker.core.coach.clues.reasons.supposing import chain, elimination, suppose
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.coach.clues.argument import Arguments
    from codebreaker.core.coach.clues.position import Position


class Kind(Value):
    name: str
    depth: int  # How hard it is for a person, from 1 to 5.
    find: Callable[[Position], Arguments]
    builds: bool = False  # It reads what is known, and not the rows alone.
    # The steps after which its search gives way to the next kind's, by the size of the board.
    patience: tuple[int, int, int] | None = None


KINDS = (
    Kind(name="no-pegs", depth=1, find=no_pegs),
    Kind(name="all-pegs", depth=1, find=all_pegs),
    Kind(name="one-symbol", depth=1, find=one_symbol),
    Kind(name="no-solid", depth=1, find=no_solid),
    Kind(name="solid-left", depth=1, find=solid_left, builds=True),
    Kind(name="pegs-left", depth=1, find=pegs_left, builds=True),
    Kind(name="pegs-spent", depth=1, find=pegs_spent, builds=True),
    Kind(name="solid-spent", depth=1, find=solid_spent, builds=True),
    Kind(name="elimination", depth=1, find=elimination, builds=True, patience=(600, 45, 20)),
    Kind(name="add-up", depth=2, find=add_up),
    Kind(name="changed-cells", depth=2, find=changed_cells),
    Kind(name="changed-symbols", depth=2, find=changed_symbols),
    Kind(name="suppose", depth=3, find=suppose, builds=True, patience=(600, 90, 20)),
    Kind(name="chain", depth=4, find=chain, builds=True, patience=(600, 50, 0)),
    Kind(name="search", depth=5, find=search, builds=True),
)
DEPTH_OF = {kind.name: kind.depth for kind in KINDS}
DEEPEST = KINDS[-1].depth
