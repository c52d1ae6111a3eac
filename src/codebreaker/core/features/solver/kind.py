"""The rows of a real board, whose secret the page never knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.game import is_row
from codebreaker.core.game.kind import playable_mode
from codebreaker.core.game.no_secret import WithoutSecret
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.house import USUAL_RULES, HouseRules

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

    ColourPairs = tuple[tuple[str, str], ...]  # each a symbol and its colour
MOST_ROWS = 30  # real boards differ in their number of rows, and paper has no limit
_COLOURS = "red orange yellow green cyan blue purple pink brown black grey white"
COLOURS = _COLOURS.split()
RULES = ("blanks", "any_guess", "no_leading_zero")


class SolverDetails(Value):
    pairs: ColourPairs = ()
    correcting: int | None = None  # the index of the row that is in the unfinished row's place
    waiting: str = ""  # the unfinished row, meanwhile
    rules: HouseRules = USUAL_RULES


def details_of(game: Game) -> SolverDetails:
    return game.details if isinstance(game.details, SolverDetails) else SolverDetails()


def colours_of(game: Game) -> ColourPairs:
    return details_of(game).pairs


def with_colours(game: Game, by_symbol: dict[str, str]) -> Game:
    """Ten symbols are digits, as on a number lock, unless they have colours."""
    as_digits = playable_mode(game.mode.key).as_digits or (
        game.mode.board.symbols == 10 and not by_symbol
    )
    details = details_of(game).replace(pairs=tuple(sorted(by_symbol.items())))
    return game.replace(details=details, mode=game.mode.replace(as_digits=as_digits))


def with_rules(game: Game, names: list[str]) -> Game:
    rules = HouseRules(**{name: name in names for name in RULES})
    mode = game.mode.replace(any_guess=rules.any_guess)
    return game.replace(details=details_of(game).replace(rules=rules), mode=mode)


def rules_of(game: Game) -> list[str]:
    return [name for name in RULES if getattr(details_of(game).rules, name)]


def is_usual(game: Game) -> bool:
    """Whether no house rule bears on the rows so far. Clues know of none."""
    return "no_leading_zero" not in rules_of(game) and all(
        map(game.mode.board.is_code, game.guesses)
    )


def with_correction(game: Game, correcting: int | None, waiting: str = "") -> Game:
    return game.replace(details=details_of(game).replace(correcting=correcting, waiting=waiting))


class Solver(WithoutSecret):
    name = "solver"

    def label(self, t: Translator, game: Game) -> str:
        return t("Solver")

    def is_begun(self, game: Game) -> bool:
        """The advice puts itself in the row."""
        return super().is_begun(game.cleared() if game.draft == game.hint else game)

    def needs_full_row(self, game: Game) -> bool:
        return not details_of(game).rules.blanks

    def allows_help(self, game: Game, moment: str) -> bool:
        return is_usual(game)

    def dump_note(self, game: Game) -> str:
        details = details_of(game)
        words = [symbol + ":" + colour for symbol, colour in details.pairs] + rules_of(game)
        if details.correcting is not None:
            words.append(f"row={details.correcting + 1}={details.waiting}")
        return " ".join(words)

    def restore(self, game: Game, note: str) -> Game | None:
        """The note is such as `1:red blanks row=3=12..`. Any other word in it is passed over."""
        if game.secret or game.finished or len(game.guesses) > MOST_ROWS:
            return None
        words = [word for word in note.split() if word[1:2] == ":" and word[2:] in COLOURS]
        game = with_rules(game.replace(slot=Slot(self.name, game.mode.key)), note.split())
        numbers = [str(n + 1) for n in range(len(game.guesses))]
        for word in note.split():
            name, number, waiting = (word.split("=") + ["", ""])[:3]
            if name == "row" and number in numbers and is_row(game.mode, waiting):
                game = with_correction(game, int(number) - 1, waiting)
        return with_colours(game, {word[0]: word[2:] for word in words})


KIND = Solver()
