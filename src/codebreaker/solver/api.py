"""The library's functions. A code is text, `"1122"`, and a row is `("1122", (solid, hollow))`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import log2

from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.real_boards import USUAL_RULES, HouseRules
from codebreaker.solver import inputs
from codebreaker.solver.codes import Candidates, Codes, codes_of
from codebreaker.solver.deep import DeepSearch
from codebreaker.solver.inputs import CLASSIC, Board, InvalidInputError, Row
from codebreaker.solver.methods import COSTS
from codebreaker.solver.one_move import OneMoveSearch
from codebreaker.solver.positions import candidates_after, fitting_set
from codebreaker.solver.prices import Price, Pricer, public_price
from codebreaker.solver.progress import Meter, Progress
from codebreaker.solver.trees import Choice, Tree, grow

# A strategy of the caller's own: from the codes left and the rows so far, the next guess.
Picker = Callable[[list[str], list[Row]], str]


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How a guess splits the codes left into classes, by the pegs that it would get."""

    guess: str
    expected: float  # the mean number of codes left afterwards, a win leaving none
    worst: int  # the size of the largest class
    parts: int  # the number of classes
    entropy: float  # the information in its pegs, in bits
    possible: bool  # whether it could be the secret


@dataclass(frozen=True, kw_only=True, repr=False)
class Strategy:
    """A method's results against every secret."""

    opening: str
    distribution: tuple[int, ...]  # the secrets broken on guess 1, 2, 3…
    tree: Tree | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return (
            f"Strategy(opening={self.opening!r}, total={self.total}, mean={self.mean:.4f}, "
            f"worst={self.worst}, distribution={self.distribution})"
        )

    @property
    def total(self) -> int:
        """The guesses needed, summed over every secret."""
        return sum(turn * count for turn, count in enumerate(self.distribution, 1))

    @property
    def worst(self) -> int:
        return len(self.distribution)

    @property
    def mean(self) -> float:
        return self.total / sum(self.distribution)


def codes_left(rows: Iterable[Row] = (), *, board: Board | str = CLASSIC) -> list[str]:
    """The codes that fit every row, in ascending order.

    Like every function that takes rows, raises InvalidInputError or NoCodeFitsError.
    """
    board = inputs.check_board(board)
    fitting = fitting_set(inputs.check_rows(rows, board), board)
    return code_sets(board).members(fitting)


def rate(guess: str, rows: Iterable[Row] = (), *, board: Board | str = CLASSIC) -> Rating:
    """The rating of any guess, as the next one after `rows`."""
    board = inputs.check_board(board)
    rows = inputs.check_rows(rows, board)
    inputs.check_code(guess, board)
    return _rating(guess, fitting_set(rows, board), board)


def _rating(guess: str, fitting: int, board: Board) -> Rating:
    sizes = code_sets(board).class_sizes(fitting, guess)
    count = sum(sizes)
    possible = board.is_code(guess) and bool(fitting >> board.index_of(guess) & 1)
    return Rating(
        guess=guess,
        expected=(sum(size * size for size in sizes) - possible) / count,
        worst=max(sizes),
        parts=len(sizes),
        entropy=sum(size * log2(count / size) for size in sizes) / count,
        possible=possible,
    )


def best_guess(
    rows: Iterable[Row] = (),
    *,
    board: Board | str = CLASSIC,
    method: str = "expected",
    width: int | None = None,
    progress: Progress | None = None,
) -> Rating:
    """The method's choice among all codes. `progress(done, total)` hears of a long search.

    Raises TooLargeError if the position is past what `optimal` can prove.
    """
    board = inputs.check_board(board)
    rows = inputs.check_rows(rows, board)
    inputs.check_method(method)
    width = inputs.check_width(width, method)
    inputs.check_progress(progress)
    return advise(rows, board, USUAL_RULES, method, width, progress)


def advise(
    rows: list[Row],
    board: Board,
    rules: HouseRules,
    method: str,
    width: int | None,
    progress: Progress | None,
) -> Rating:
    """`best_guess` for checked arguments, and under any house rules."""
    candidates, guess_board = candidates_after(rows, board, rules), rules.guess_board(board)
    if method == "optimal":
        inputs.check_provable(guess_board, len(candidates))

    meter = Meter(progress, len(candidates))
    search = _search(codes_of(guess_board), method, width, meter)
    best = search.best(candidates, 1, rules.first_code(guess_board))
    meter.reach(1)
    return _rating(guess_board.code_at(best), fitting_set(rows, board, rules), board)


def price(
    guess: str,
    rows: Iterable[Row] = (),
    *,
    board: Board | str = CLASSIC,
    last: bool = False,
    progress: Progress | None = None,
) -> Price:
    """What a guess costs against perfect play, as the next one after `rows`.

    If it is the `last` that the game allows, only a code that can win is best or better.
    """
    board = inputs.check_board(board)
    rows = inputs.check_rows(rows, board)
    inputs.check_code(guess, board)
    inputs.check_progress(progress)
    candidates = candidates_after(rows, board)
    pricer = Pricer(codes_of(board), Meter(progress, len(candidates)))
    return public_price(pricer.price(guess, rows, 0, 1 if last else None, 1))


def strategy(
    *,
    board: Board | str = CLASSIC,
    method: str | Picker = "expected",
    width: int | None = None,
    opening: str | None = None,
    progress: Progress | None = None,
) -> Strategy:
    """Play a method against every secret, from the given `opening` or else from its own.

    The method may be a function, `method(codes_left, rows)`, that returns the next guess. Raises
    InvalidInputError if that returns no code or never wins, and TooLargeError past 32,768 codes,
    or past what `optimal` can prove.
    """
    board = inputs.check_board(board)
    if not callable(method):
        inputs.check_method(method)
    width = inputs.check_width(width, method)
    if opening is not None:
        inputs.check_code(opening, board)
    inputs.check_progress(progress)
    inputs.check_strategy_size(board)
    if method == "optimal":
        inputs.check_provable(board, board.size)
    codes, meter = codes_of(board), Meter(progress, board.size)
    if callable(method):
        choose = _asking(method, codes)
    else:
        choose = _searching(_search(codes, method, width, meter), meter)
    tree, distribution = grow(codes, choose, opening, meter)
    return Strategy(opening=tree["guess"], distribution=distribution, tree=tree)


def _search(
    codes: Codes, method: str, width: int | None, meter: Meter
) -> OneMoveSearch | DeepSearch:
    if method in COSTS:
        return OneMoveSearch(codes, COSTS[method], meter)
    return DeepSearch(codes, width, meter)


def _searching(search: OneMoveSearch | DeepSearch, meter: Meter) -> Choice:
    # A deep search does nearly all its work for its first choice, and remembers the rest.
    share = 0.98 if isinstance(search, DeepSearch) else 0

    def choose(candidates: Candidates, _: tuple[Row, ...], until: float) -> int:
        return search.best(candidates, meter.part(until, share))

    return choose


def _asking(picker: Picker, codes: Codes) -> Choice:
    board, texts = codes.board, codes.texts

    def choose(candidates: Candidates, rows: tuple[Row, ...], _: float) -> int:
        guess = picker([texts[index] for index in candidates], list(rows))
        try:
            inputs.check_code(guess, board)
        except InvalidInputError as error:
            played = " ".join(map(inputs.row_text, rows))
            where = f"after {played}" if rows else "at the opening"
            raise InvalidInputError(f"The strategy’s guess {where} is wrong. {error}") from None
        return board.index_of(guess)

    return choose
