"""How far a piece of work has come, when nobody knows beforehand how its parts divide."""

from collections.abc import Callable

Progress = Callable[[int, int], None]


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

    def counter(self, until: float, count: int) -> Callable[[int], None]:
        """A function to call with each batch of `count` equal items."""

        def advance(batch: int) -> None:
            nonlocal count
            self.reach(self.part(until, batch / count))
            count -= batch

        return advance
