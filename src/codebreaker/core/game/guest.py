"""A code that was set on this device, and handed over. It is not the owner's game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kind import ResultButton
from codebreaker.core.game.replay import Replay

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Ending
    from codebreaker.core.translator import Translator


class Guest(Replay):
    name = "guest"
    is_shared = False  # A reply would have no game to stand beside.

    def is_begun(self, game: Game) -> bool:
        """Setting it was work, and it is nowhere else."""
        return True

    def label(self, t: Translator, game: Game) -> str:
        return t("Handed over")

    def greeting(self, t: Translator, game: Game) -> str:
        return t("A challenge")

    def result_buttons(self, t: Translator, game: Game, ending: Ending) -> list[ResultButton]:
        again = ResultButton(
            action="play setter", label=t("Set a code"), test_id="set-code", is_wide=False
        )
        return [again] + super().result_buttons(t, game, ending)[1:]


KIND = Guest()
