"""Free play under another name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kind import Kind

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


class Toy(Kind):
    name = "toy"

    def label(self, t: Translator, game: Game) -> str:
        return t("Toy")


KIND = Toy()
