"""The rows of a real board, whose secret the page never knows. One set is kept for each board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.free_play import playable_mode
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game

MOST_ROWS = 30  # real boards differ in their number of rows, and paper has no limit


class Solver(Kind):
    name = feature = "solver"
    has_upkeep = True
    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        """With no board's name, it leads to the board last used."""
        return Slot(self.name, name and playable_mode(name).key)

    def slot_of(self, game: Game) -> Slot:
        return Slot(self.name, game.mode.key)

    def new_game(self, slot: Slot, random: str) -> Game:
        return self.begin(playable_mode(slot.name), "", random)

    def is_sound(self, game: Game) -> bool:
        return not (game.secret or game.finished) and len(game.guesses) <= MOST_ROWS


KIND = Solver()
