"""A secret being chosen for someone else: first the unfinished row, then a challenge's code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.solver.kind import Solver
from codebreaker.core.rules.challenge import parse_challenge

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game


class Setter(Solver):
    name = feature = "setter"
    has_upkeep = False

    def is_sound(self, game: Game) -> bool:
        board = game.mode.board
        found = parse_challenge(game.note) if len(game.note) < 15 else None
        is_code = found is not None and found[0] == board.name and found[1] < board.size
        return not (game.secret or game.guesses) and (is_code or not game.note)


KIND = Setter()
