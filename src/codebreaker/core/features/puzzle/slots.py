"""Which puzzle a slot holds, and what a puzzle keeps besides its rows.

A slot's name is a level, a technique to practise, a date, a link's text, or nothing for the
player's own level.
"""

from codebreaker.core.game.game import Details, Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.dates import is_day

LEVEL_NAMES = ("1", "2", "3", "4", "5")


TODAY = "daily"  # the slot that leads to the day's puzzle
ON_ITS_DAY = "on-its-day"


class PuzzleDetails(Details):
    level: int  # 0 for one that came by link
    wrong_answers: tuple[str, ...] = ()
    is_begun_on_its_day: bool = False  # for the puzzle of a day, whose clock starts when it opens

    def note(self, game: Game) -> str:
        """The level, the slot's name, each wrong answer and any `on-its-day`, parted by spaces."""
        words = (str(self.level), game.slot.name) + self.wrong_answers
        return " ".join(words + (ON_ITS_DAY,) * self.is_begun_on_its_day)


def details_of(game: Game) -> PuzzleDetails:
    assert isinstance(game.details, PuzzleDetails)
    return game.details


def given_rows(game: Game) -> tuple[Row, ...]:
    return game.rows[:-1] if game.won else game.rows


def day_of(slot: Slot) -> str:
    return slot.name if is_day(slot.name) else ""


def is_linked(slot: Slot) -> bool:
    return "." in slot.name


def practised_in(slot: Slot) -> str:
    """The technique that the slot's puzzles are to call for, if there is one."""
    return "" if slot.name[:1].isdigit() else slot.name


def is_rated(slot: Slot) -> bool:
    """Only puzzles of a level are a measure of the player's."""
    return not slot.name or slot.name in LEVEL_NAMES


def in_digits(game: Game) -> Game:
    """Ten symbols are digits, as on a number lock."""
    return game.replace(mode=game.mode.replace(as_digits=game.mode.board.symbols == 10))


def is_untouched(game: Game) -> bool:
    return not (game.started or game.assisted or game.past) and game.notes.is_empty
