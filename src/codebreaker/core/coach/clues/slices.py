"""Long work in short slices, since the page's main thread may never be held for long.

Inner generators yield None after every step of a few dozen operations on sets of codes. `sliced`
joins steps into slices, fewer to a slice where the sets are large.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import fill_memory_gaps

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    from codebreaker.core.rules.board import Board

    Result = TypeVar("Result")
    Work = Generator[None, None, Result]


_CODES_A_SLICE = 100_000  # steps × the board's size


def by_size(board: Board, choices: tuple[int, int, int]) -> int:
    """The choice for a board of up to 4,096 codes, up to 32,768, or more."""
    return choices[(board.size > 8**4) + (board.size > 8**5)]


def within(steps: int, work: Work[Result]) -> Work[Result | None]:
    """The work's result, or None if it takes more steps. Steps, unlike time, never vary."""
    try:
        for _ in range(steps):
            next(work)
            yield None
    except StopIteration as end:
        result: Result = end.value
        return result
    return None


def sliced(board: Board, work: Work[Result]) -> Iterator[Result | None]:
    """Yields None between slices, and last of all what the work returns."""
    steps = max(1, min(12, _CODES_A_SLICE // board.size))
    while True:
        if board.size <= 8**5:  # Larger sets leave gaps that take too long to fill.
            fill_memory_gaps(board.size)
        try:
            for _ in range(steps):
                next(work)
        except StopIteration as end:
            yield end.value
            return
        yield None


def finished(slices: Iterator[Result | None]) -> Result | None:
    """The last thing yielded, for a caller that need not pause."""
    return list(slices)[-1]
