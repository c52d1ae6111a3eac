"""The colours of real pegs, which the solver's symbols can take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.features.solver.kind import colours_of
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.features.solver.kind import ColourPairs
    from codebreaker.core.game.game import Game


def colour_names(t: Translator) -> dict[str, str]:
    return {
        "red": t("red"),
        "orange": t("orange"),
        "yellow": t("yellow"),
        "green": t("green"),
        "cyan": t("light blue"),
        "blue": t("blue"),
        "purple": t("purple"),
        "pink": t("pink"),
        "brown": t("brown"),
        "black": t("black"),
        "grey": t("grey"),
        "white": t("white"),
    }


def naming_colours(t: Translator, game: Game) -> Translator:
    """A translator that gives each of the game's symbols its colour whenever it names it."""
    return _naming_colours(t, colours_of(game)) if colours_of(game) else t


@remember(2)
def _naming_colours(t: Translator, colours: ColourPairs) -> Translator:
    shapes, names = phrases.symbol_names(t, False), colour_names(t)
    return _Renaming(
        t,
        {
            shapes[digit]: t("{symbol} ({colour})", symbol=shapes[digit], colour=names[colour])
            for digit, colour in colours
            if digit in shapes
        },
    )


class _Renaming(Translator):
    def __init__(self, plain: Translator, names: dict[str, str]) -> None:
        for field, value in plain.__dict__.items():
            setattr(self, field, value)
        self._plain, self._names = plain, names

    def __call__(self, message: str, **values: object) -> str:
        text = self._plain(message, **values)
        return self._names.get(text, text)
