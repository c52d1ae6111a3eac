"""The rows of a real board, whose secret the page never knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.no_secret import WithoutSecret
from codebreaker.core.game.slots import Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

    ColourPairs = tuple[tuple[str, str], ...]  # each a symbol and its colour
MOST_ROWS = 30  # real boards differ in their number of rows, and paper has no limit
_COLOURS = "red orange yellow green cyan blue purple pink brown black grey white"
COLOURS = _COLOURS.split()


class PegColours(Value):
    pairs: ColourPairs


def colours_of(game: Game) -> ColourPairs:
    return game.details.pairs if isinstance(game.details, PegColours) else ()


def with_colours(game: Game, by_symbol: dict[str, str]) -> Game:
    return game.replace(details=PegColours(pairs=tuple(sorted(by_symbol.items()))))


class Solver(WithoutSecret):
    name = "solver"

    def label(self, t: Translator, game: Game) -> str:
        return t("Solver")

    def dump_note(self, game: Game) -> str:
        return " ".join([symbol + ":" + colour for symbol, colour in colours_of(game)])

    def restore(self, game: Game, note: str) -> Game | None:
        """The note is such as `1:red 2:white`. Any other word in it is passed over."""
        if game.secret or game.finished or len(game.guesses) > MOST_ROWS:
            return None
        words = [word for word in note.split() if word[1:2] == ":" and word[2:] in COLOURS]
        game = game.replace(slot=Slot(self.name, game.mode.key))
        return with_colours(game, {word[0]: word[2:] for word in words})


KIND = Solver()
