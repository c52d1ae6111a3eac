"""A whole game against perfect play: what each choice cost, and what luck gave back."""

from collections.abc import Iterable
from dataclasses import dataclass

from codebreaker.core.coach.prices.price import Story, tell_story
from codebreaker.core.coach.prices.ratio import Ratio
from codebreaker.core.rules.modes import mode_for
from codebreaker.solver import inputs
from codebreaker.solver.codes import codes_of
from codebreaker.solver.inputs import CLASSIC, Board, InvalidInputError, Row
from codebreaker.solver.positions import candidates_after
from codebreaker.solver.prices import Price, Pricer, public_price
from codebreaker.solver.progress import Meter, Progress


@dataclass(frozen=True, kw_only=True)
class Review:
    """mean + the turns' costs − the luck = the guesses used + ahead."""

    turns: tuple[Price, ...]
    luck: tuple[float, ...]  # for each turn: the guesses that its pegs saved
    mean: float  # the guesses that perfect play averages on the board
    ahead: float  # those that it would still need: 0 after a win
    accuracy: int | None  # from 0 to 100, if the game was won or ran out of guesses


def review(
    rows: Iterable[Row], *, board: Board | str = CLASSIC, progress: Progress | None = None
) -> Review:
    """The price and the luck of each guess. Only the last row may be a win.

    The page's limit on guesses holds, unless the game has more rows than that.
    """
    board = inputs.check_board(board)
    rows = inputs.check_rows(rows, board)
    inputs.check_progress(progress)
    if len(rows) > inputs.MAX_REVIEWED_ROWS:
        raise inputs.TooLargeError(f"A review takes up to {inputs.MAX_REVIEWED_ROWS} rows.")
    if not rows or any(solid == board.cells for _, (solid, _) in rows[:-1]):
        raise InvalidInputError("A review takes one row or more, and only the last may be a win.")
    story, prices = priced_game(rows, board, progress)
    return Review(
        turns=tuple(prices),
        luck=tuple(map(_as_float, story.luck_by_turn)),
        mean=_as_float(story.mean),
        ahead=_as_float(story.still_needed),
        accuracy=accuracy_of(story),
    )


def priced_game(
    rows: list[Row], board: Board, progress: Progress | None = None
) -> tuple[Story, list[Price]]:
    """From checked rows. Raises NoCodeFitsError."""
    fitting = candidates_after(rows, board)
    left = () if rows[-1][1][0] == board.cells else fitting
    counts = [len(candidates_after(rows[:played], board)) for played in range(1, len(rows))]
    mode, meter = mode_for(board.name), Meter(progress, board.size)
    limit = mode.guesses if mode and len(rows) <= mode.guesses else None

    pricer = Pricer(codes_of(board), meter)
    found = [
        pricer.price(guess, rows[:played], count, limit and limit - played, meter.part(1, 0.8))
        for played, ((guess, _), count) in enumerate(zip(rows, [*counts, len(left)], strict=True))
    ]
    story = tell_story(found, pricer.appraiser.least(left, 1) if left else 0)
    meter.reach(1)
    return story, [public_price(price) for price in found]


def accuracy_of(story: Story) -> int | None:
    last = story.prices[-1]
    return story.accuracy if last.is_last or not last.left else None


def _as_float(ratio: Ratio) -> float:
    return ratio.numerator / ratio.denominator
