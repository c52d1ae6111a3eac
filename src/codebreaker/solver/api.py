"""The library's functions. A code is text, `"1122"`, and a row is `("1122", (solid, hollow))`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import log2

import numpy as np

from codebreaker.core.rules.board import DIGITS, feedback
from codebreaker.core.rules.codesets import code_sets
from codebreaker.solver import inputs
from codebreaker.solver.inputs import CLASSIC, Board, InvalidInputError, NoCodeFitsError, Row
from codebreaker.solver.methods import COSTS
from codebreaker.solver.search import Advance, Search

Progress = Callable[[int, int], None]


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How a guess splits the codes left into classes, by the pegs that it would get."""

    guess: str
    expected: float  # the mean number of codes left afterwards, a win leaving none
    worst: int  # the size of the largest class
    parts: int  # the number of classes
    entropy: float  # the information in its pegs, in bits
    possible: bool  # whether it could be the secret


@dataclass(frozen=True, kw_only=True)
class Strategy:
    """A method's results against every secret."""

    opening: str
    distribution: tuple[int, ...]  # the secrets broken on guess 1, 2, 3…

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


def pegs(secret: str, guess: str) -> tuple[int, int]:
    """The solid and hollow pegs. Raises InvalidInputError unless both are codes of one length."""
    are_codes = all(isinstance(c, str) and c and not c.strip(DIGITS) for c in (secret, guess))
    if not are_codes or len(secret) != len(guess):
        raise InvalidInputError(
            f"{secret!r} and {guess!r} must be digits from 1 to 9, as many in each."
        )
    return feedback(secret, guess)


def codes_left(rows: Iterable[Row] = (), *, board: Board = CLASSIC) -> list[str]:
    """The codes that fit every row, in ascending order.

    Like every function that takes rows, raises InvalidInputError or NoCodeFitsError.
    """
    candidates = _candidates(inputs.check_rows(rows, board), board)
    return code_sets(board).members(candidates)


def rate(guess: str, rows: Iterable[Row] = (), *, board: Board = CLASSIC) -> Rating:
    """The rating of any guess, as the next one after `rows`."""
    inputs.check_code(guess, board)
    rules = board
    candidates = _candidates(inputs.check_rows(rows, board), board)
    sizes = code_sets(rules).class_sizes(candidates, guess)
    count, possible = sum(sizes), bool(candidates >> rules.index_of(guess) & 1)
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
    board: Board = CLASSIC,
    method: str = "expected",
    progress: Progress | None = None,
) -> Rating:
    """The method's choice among all codes. `progress(done, total)` hears of a long search."""
    rows, rules = inputs.check_rows(rows, board), board
    search = _search(board, method)
    bits = np.frombuffer(code_sets(rules).to_bytes(_candidates(rows, board)), np.uint8)
    candidates = np.flatnonzero(np.unpackbits(bits, bitorder="little"))
    swaps = search.swaps_after([rules.index_of(guess) for guess, _ in rows])
    best = search.best(candidates, swaps, _counter(progress, len(candidates)))
    return rate(rules.code_at(best), rows, board=board)


def strategy(
    *, board: Board = CLASSIC, method: str = "expected", progress: Progress | None = None
) -> Strategy:
    """Play the method against every secret. Raises TooLargeError past 32,768 codes."""
    inputs.check_strategy_size(board)
    opening, wins = _search(board, method).play_all(_counter(progress, board.size))
    return Strategy(
        opening=board.code_at(opening),
        distribution=tuple(wins[turn] for turn in range(1, max(wins) + 1)),
    )


def _search(board: Board, method: str) -> Search:
    if method not in COSTS:
        raise InvalidInputError(f"{method!r} is not a method: choose from {', '.join(COSTS)}.")
    return Search(board, COSTS[method])


def _candidates(rows: list[Row], board: Board) -> int:
    sets = code_sets(board)
    candidates = sets.everything
    for number, row in enumerate(rows, 1):
        candidates = sets.narrow(candidates, row)
        if not candidates:
            guess, (solid, hollow) = row
            others = " and the rows before it. Some" if number > 1 else ". Its"
            message = f"No code fits row {number} ({guess}={solid},{hollow}){others}"
            raise NoCodeFitsError(message + " pegs were miscounted.", number)
    return candidates


def _counter(progress: Progress | None, total: int) -> Advance:
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if progress:
            progress(done, total)

    return advance
