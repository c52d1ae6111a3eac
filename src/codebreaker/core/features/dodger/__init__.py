"""The dodging code: Classic, against a secret that is as unlucky as can be."""

from codebreaker.core.app.feature import Feature
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.rules.dodging import dodge
from codebreaker.core.rules.modes import DODGER
from codebreaker.core.translator import Translator


class Dodger(FreePlay):
    """Its stored secret is only a code that fits the rows so far, and changes with every guess."""

    name = address = "dodger"

    def slot_named(self, name: str) -> Slot:
        if name:
            raise NoSuchGameError("name")
        return Slot(self.name)

    def restore(self, game: Game, note: str) -> Game | None:
        return game if game.secret and not note else None

    def new_game(self, slot: Slot, random: str) -> Game:
        return begin_game(slot, DODGER, DODGER.board.code_at(0), random)

    def answered(self, game: Game, moment: str) -> Game:
        secret = dodge(game.mode.board, game.rows, game.draft, game.id)
        return game.replace(secret=secret).checked(moment)

    def heading(self, t: Translator, game: Game) -> str:
        return t("This code dodges: it gives the pegs that tell you least")


FEATURE = Feature(kinds=(Dodger(),))
