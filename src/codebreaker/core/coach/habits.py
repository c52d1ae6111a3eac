"""The habit behind a mistake, and what to do instead.

The first rule that fits names it. A rule fits only if the guess has the habit and the better guess
does not, so some mistakes have none.
"""

from collections.abc import Callable, Sequence

from codebreaker.core.coach.prices.price import Price
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Row, feedback
from codebreaker.core.translator import Translator

RULED_OUT = "ruled-out"
_MANY_CODES = 20


class Move(Value):
    """A priced guess, after the earlier rows."""

    rows: Sequence[Row]
    price: Price

    @property
    def guess(self) -> str:
        return self.price.played.guess

    @property
    def better(self) -> str:
        return self.price.better.guess

    @property
    def is_survey(self) -> bool:
        """It holds untried symbols alone, so it never meant to fit the rows."""
        return not any(set(self.guess) & set(row[0]) for row in self.rows)

    def row_like(self, code: str, changes: int) -> int:
        """The first row, from 1, that differs from the code in so many cells; or 0."""
        solids = [feedback(code, row[0])[0] for row in self.rows]
        wanted = len(code) - changes
        return solids.index(wanted) + 1 if wanted in solids else 0

    @property
    def row_against(self) -> int:
        """The first row, from 1, that the guess can be blamed for going against; or 0."""
        if self.is_survey or not self.price.better.can_win:
            return 0
        fits = [feedback(self.guess, code) == pegs for code, pegs in self.rows]
        return 0 if all(fits) else fits.index(False) + 1


class Habit(Value):
    name: str
    fits: Callable[[Move], object]
    title: Callable[[Translator], str]
    advice: Callable[[Translator], str]  # for the next game
    remark: Callable[[Translator, Move], str]  # on the guess itself
    shows_row: bool = False  # the remark names the row that ruled the guess out, if there is one


def _copies(code: str) -> int:
    """Of its commonest symbol."""
    return max([code.count(symbol) for symbol in code])


def _is_unmixed(move: Move) -> bool:
    copies, cells, codes = _copies(move.guess), len(move.guess), move.price.codes
    if _copies(move.better) > 2:
        return False
    if copies == cells:
        return codes > 2
    return copies >= max(3, cells - 1 if move.rows else 3) and codes > _MANY_CODES


def _is_small_step(move: Move) -> bool:
    is_own = move.row_like(move.guess, 1) and not move.row_like(move.better, 1)
    return bool(is_own) and move.price.codes > 3


def _ruled_out_by(t: Translator, move: Move) -> str:
    if not move.row_against:
        return t("Another guess could have won.")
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
        fits=lambda move: move.row_like(move.guess, 0),
        title=lambda t: t("The same guess again"),
        advice=lambda t: t("A guess that you have played tells you nothing new."),
        remark=lambda t, move: t("This repeats row {row}.", row=move.row_like(move.guess, 0)),
    ),
    Habit(
        name="unmixed",
        fits=_is_unmixed,
        title=lambda t: t("Too much of one symbol"),
        advice=lambda t: t("Mix your symbols: use none more than twice."),
        remark=lambda t, move: t.plural(
            "One symbol {n} time tells you little.",
            "One symbol {n} times tells you little.",
            _copies(move.guess),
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
        fits=_is_small_step,
        title=lambda t: t("One cell at a time"),
        advice=lambda t: t("Test several ideas with each guess."),
        remark=lambda t, move: t(
            "This changes only one cell of row {row}.", row=move.row_like(move.guess, 1)
        ),
    ),
    Habit(
        name="poor-split",
        fits=lambda move: move.price.played.worst > move.price.better.worst,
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


def habit_of(move: Move) -> Habit | None:
    """None if the guess was no mistake, or if no habit explains it."""
    fitting = [habit for habit in HABITS if move.price.is_mistake and habit.fits(move)]
    return fitting[0] if fitting else None


def remark_on(t: Translator, move: Move) -> str:
    """What was wrong with a mistake."""
    habit = habit_of(move)
    if habit:
        return habit.remark(t, move)
    if move.price.verdict == "wasted":
        return t("The earlier rows already told its answer.")
    return t("Another guess finds the code sooner on average.")


def habit_named(name: str) -> Habit:
    return next(habit for habit in HABITS if habit.name == name)
