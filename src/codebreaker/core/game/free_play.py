"""The player's own games: a random secret, and one saved game for each board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kind import ID_DIGITS, Kind
from codebreaker.core.game.slots import OWN, NoSuchGameError, Slot
from codebreaker.core.rules.board import parse_shape
from codebreaker.core.rules.modes import DAILY, mode_for

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.modes import Mode


def playable_mode(name: str) -> Mode:
    """The mode of a board's name. Raises NoSuchGameError."""
    mode = mode_for(name)
    if mode is None or mode == DAILY:
        raise NoSuchGameError("board" if parse_shape(name) else "name")
    return mode


class Own(Kind):
    name = OWN
    has_best_scores = True

    def slot_named(self, name: str) -> Slot:
        return Slot(OWN, playable_mode(name).key)

    def slot_of(self, game: Game) -> Slot:
        return Slot(OWN, game.mode.key)

    def new_game(self, slot: Slot, random: str) -> Game:
        mode = playable_mode(slot.name)
        # The remainder of 80 random bits is uneven by less than one part in 10^18.
        secret = mode.board.code_at(int(random[ID_DIGITS:], 16) % mode.board.size)
        return self.begin(mode, secret, random)


KIND = Own()
