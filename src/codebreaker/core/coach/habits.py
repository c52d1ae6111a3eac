"""The habit behind a mistake, and what to do instead. The first rule that fits names it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.rules.board import feedback

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.rules.board import Row
    from codebreaker.core.translator import Translator

RULED_OUT = "ruled-out"
_MANY_CODES = 20


class Move(Value):
    """A guess that was a mistake, after the earlier rows."""

    rows: Sequence[Row]
    price: Price

    @property
    def guess(self) -> str:
        return self.price.played.guess

    @property
    def copies(self) -> int:
        """Of its commonest symbol."""
        return max([self.guess.count(symbol) for symbol in self.guess])

    def first_row(self, fits: Callable[[Row], bool]) -> int:
        """The number of the first such row, from 1; or 0."""
        return next((number for number, row in enumerate(self.rows, 1) if fits(row)), 0)

    @property
    def same_row(self) -> int:
        return self.first_row(lambda row: row[0] == self.guess)

    @property
    def row_against(self) -> int:
        return self.first_row(lambda row: feedback(self.guess, row[0]) != row[1])

    @property
    def near_row(self) -> int:
        """One that differs from the guess in a single cell."""
        return self.first_row(lambda row: feedback(self.guess, row[0])[0] == len(self.guess) - 1)


class Habit(Value):
    name: str
    fits: Callable[[Move], object]
    title: Callable[[Translator], str]
    advice: Callable[[Translator], str]  # for the next game
    remark: Callable[[Translator, Move], str]  # on the guess itself
    shows_row: bool = False  # the remark is that a row ruled the guess out


def _is_unmixed(move: Move) -> bool:
    is_heap = move.copies >= max(3, len(move.guess) - 1 if move.rows else 3)
    return is_heap and move.price.codes > _MANY_CODES


def _ruled_out_by(t: Translator, move: Move) -> str:
    return t("Row {row} had already ruled this out.", row=move.row_against)


HABITS = (
    Habit(
        name="last-guess",
        fits=lambda move: move.price.is_last,
        title=lambda t: t("A last guess that could not win"),
        advice=lambda t: t("On your last guess, play a code that fits every row."),
        remark=_ruled_out_by,
        shows_row=True,
    ),
    Habit(
        name="wasted",
        fits=lambda move: move.same_row,
        title=lambda t: t("The same guess again"),
        advice=lambda t: t("A guess that you have played tells you nothing new."),
        remark=lambda t, move: t("This repeats row {row}.", row=move.same_row),
    ),
    Habit(
        name="unmixed",
        fits=_is_unmixed,
        title=lambda t: t("Too much of one symbol"),
        advice=lambda t: t("Mix your symbols: use none more than twice."),
        remark=lambda t, move: t.plural(
            "One symbol {n} time tells you little.",
            "One symbol {n} times tells you little.",
            move.copies,
        ),
    ),
    Habit(
        name="two-left",
        fits=lambda move: move.price.codes == 2,
        title=lambda t: t("Testing when two codes are left"),
        advice=lambda t: t("With two codes left, play one of them."),
        remark=_ruled_out_by,
        shows_row=True,
    ),
    Habit(
        name=RULED_OUT,
        fits=lambda move: move.row_against,
        title=lambda t: t("A guess against the rows"),
        advice=lambda t: t("Before you check a guess, test it against each row."),
        remark=_ruled_out_by,
        shows_row=True,
    ),
    Habit(
        name="sure-win",
        fits=lambda move: move.price.missed_certain_win,
        title=lambda t: t("Gambling on the last two guesses"),
        advice=lambda t: t("With two guesses left, play one whose pegs tell every code apart."),
        remark=lambda t, move: t("Another guess made the win certain."),
    ),
    Habit(
        name="small-step",
        fits=lambda move: move.near_row and move.price.codes > 3,
        title=lambda t: t("One cell at a time"),
        advice=lambda t: t("Test several ideas with each guess."),
        remark=lambda t, move: t("This changes only one cell of row {row}.", row=move.near_row),
    ),
    Habit(
        name="poor-split",
        fits=lambda move: True,
        title=lambda t: t("A guess that leaves codes alike"),
        advice=lambda t: t("Pick a guess that the codes left would answer differently."),
        remark=lambda t, move: t.plural(
            "This could leave {worst} of {n} code.",
            "This could leave {worst} of {n} codes.",
            move.price.codes,
            worst=t.number(move.price.played.worst),
        ),
    ),
)


def habit_of(move: Move) -> Habit:
    return next(habit for habit in HABITS if habit.fits(move))


def habit_named(name: str) -> Habit:
    return next(habit for habit in HABITS if habit.name == name)
