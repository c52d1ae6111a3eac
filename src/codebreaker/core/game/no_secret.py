"""The base of the kinds whose secret the page does not hold. Each keeps one game for each board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import Kind, playable_mode
from codebreaker.core.game.slots import Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game


class WithoutSecret(Kind):
    has_own_play = True
    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        """With no board's name, it leads to the board last used."""
        return super().slot_named(name) if name else Slot(self.name)

    def new_game(self, slot: Slot, random: str) -> Game:
        return begin_game(slot, playable_mode(slot.name), "", random)
