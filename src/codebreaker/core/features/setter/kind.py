"""A secret being chosen for someone else: first the unfinished row, then a challenge's code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.no_secret import WithoutSecret
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.challenge import parse_challenge

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game


class CoveredSecret(Value):
    code: str  # the challenge's


class Setter(WithoutSecret):
    name = "setter"
    has_notes = False

    def marks(self, game: Game) -> tuple[str, ...]:
        return ("open-friends",)

    def dump_note(self, game: Game) -> str:
        return game.details.code if isinstance(game.details, CoveredSecret) else ""

    def restore(self, game: Game, note: str) -> Game | None:
        board = game.mode.board
        found = parse_challenge(note) if len(note) < 15 else None
        is_code = found is not None and found[0] == board.name and found[1] < board.size
        if game.secret or game.guesses or (note and not is_code):
            return None
        covered = CoveredSecret(code=note) if note else None
        return game.replace(slot=Slot(self.name, game.mode.key), details=covered)

    def is_paused(self, game: Game, was_paused: bool) -> bool:
        return game.details is not None


KIND = Setter()
