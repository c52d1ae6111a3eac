"""What the solver keeps besides its rows: colours, house rules, and a row being corrected."""

from typing import TypeAlias

from codebreaker.core.game.game import Details, Game
from codebreaker.core.game.slots import playable_mode
from codebreaker.core.rules.real_boards import USUAL_RULES, HouseRules

ColourPairs: TypeAlias = tuple[tuple[str, str], ...]  # each a symbol and its colour
MOST_ROWS = 30  # real boards differ in their number of rows, and paper has no limit
_COLOURS = "red orange yellow green cyan blue purple pink brown black grey white"
COLOURS = _COLOURS.split()
RULES = ("blanks", "any_guess", "no_leading_zero")


class SolverDetails(Details):
    pairs: ColourPairs = ()
    correcting: int | None = None  # the index of the row that is in the unfinished row's place
    waiting: str = ""  # the unfinished row, meanwhile
    rules: HouseRules = USUAL_RULES

    def note(self, game: Game) -> str:
        words = [symbol + ":" + colour for symbol, colour in self.pairs] + rules_of(game)
        if self.correcting is not None:
            words.append(f"row={self.correcting + 1}={self.waiting}")
        return " ".join(words)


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
