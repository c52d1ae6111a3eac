"""A finished challenge, played again. Its secret may be known, so it counts nowhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.challenge import Challenge

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


class Replay(Challenge):
    name = "replay"
    is_recorded = False
    has_one_result = False

    def label(self, t: Translator, game: Game) -> str:
        return t("Replay")

    def greeting(self, t: Translator, game: Game) -> str:
        return t("A replay, which counts nowhere")


KIND = Replay()
