"""How far a piece of work has come, when nobody knows beforehand how its parts divide."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, repeat
from typing import TypeVar

Progress = Callable[[int, int], None]
Item = TypeVar("Item")

# Of an unknown number of items, the first gets a third of the way, and later ones ever less.
_FIRST_SHARE = 3


class Meter:
    """Runs from 0 to 1, and tells `progress` in whole steps of `total`.

    A piece of work is given `until`, the reading at which it should end, and shares the way there
    among its own parts. A reading that is already past, such as 0, asks for no reports.
    """

    def __init__(self, progress: Progress | None, total: int) -> None:
        self._progress = progress
        self._total = total
        self._reading = 0.0
        self._told = 0

    def part(self, until: float, share: float) -> float:
        """The reading after that share of the way to `until`."""
        return self._reading + (until - self._reading) * share if until > self._reading else 0

    def reach(self, reading: float) -> None:
        if self._progress and reading > self._reading:
            self._reading = reading
            done = int(reading * self._total)
            if done > self._told:
                self._told = done
                self._progress(done, self._total)

    def shared(
        self, items: Iterable[Item], until: float, most: int | None
    ) -> Iterator[tuple[Item, float]]:
        """Each of at `most` so many items, with the reading at which its work should end."""
        if not (self._progress and until):
            return zip(items, repeat(0))
        left = count(most, -1) if most else count(_FIRST_SHARE)
        return ((item, self.part(until, 1 / next(left))) for item in items)

    def counter(self, until: float, left: int) -> Callable[[int], None]:
        """A function to call with each batch of equal items, of which so many are `left`."""

        def advance(batch: int) -> None:
            nonlocal left
            self.reach(self.part(until, batch / left))
            left -= batch

        return advance
