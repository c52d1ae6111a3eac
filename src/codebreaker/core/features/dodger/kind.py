"""Its stored secret is only a code that fits the rows so far, and changes with every guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.dodging import dodge
from codebreaker.core.rules.modes import DODGER

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


class Dodger(Kind):
    name = "dodger"
    has_one_slot = True
    has_luck = is_shared_as_challenge = False

    def new_game(self, slot: Slot, random: str) -> Game:
        return begin_game(slot, DODGER, DODGER.board.code_at(0), random)

    def answer(self, game: Game, moment: str) -> Game:
        secret = dodge(game.mode.board, game.rows, game.draft, game.id)
        return game.replace(secret=secret).checked(moment)

    def restore(self, game: Game, note: str) -> Game | None:
        return game if game.secret and not note else None

    def greeting(self, t: Translator, game: Game) -> str:
        return t("This code dodges: it gives the pegs that tell you least")


KIND = Dodger()
