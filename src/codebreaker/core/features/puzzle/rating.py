"""How the player stands after all their puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.puzzle_links import link_of
from codebreaker.core.rules.dice import Dice

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.rules.board import Board, Row

_MOST_REMEMBERED = 5000


def fingerprint(board: Board, rows: Sequence[Row]) -> int:
    """A number that stands for a puzzle, whatever the order of its rows."""
    return Dice(link_of(board, sorted(rows))).below(10**9)


class PuzzleRating(Value):
    """Each browser counts under a name of its own, so that backups add up and never count twice."""

    steps: int = 0  # up the levels, three to each
    rated: int = 0  # when, in seconds since 1970
    browser: str = ""  # this one's name, once it has solved a puzzle
    counts: tuple[tuple[str, int], ...] = ()  # the puzzles solved in each
    latest: tuple[int, ...] = ()  # their fingerprints, so that a link to one never counts again

    @property
    def solved(self) -> int:
        return sum([count for _, count in self.counts])

    def with_one_more(self, puzzle: int, random: str) -> PuzzleRating:
        name, counts = self.browser or random[:8], dict(self.counts)
        counts[name] = counts.get(name, 0) + 1
        latest = (self.latest + (puzzle,))[-_MOST_REMEMBERED:]
        return self.replace(browser=name, counts=tuple(sorted(counts.items())), latest=latest)

    def joined(self, other: PuzzleRating) -> PuzzleRating:
        """With every puzzle that either knows of, and the later rating."""
        counts = dict(self.counts)
        for name, count in other.counts:
            counts[name] = max(count, counts.get(name, 0))
        rated, steps = max((self.rated, self.steps), (other.rated, other.steps))
        ours = set(self.latest)
        latest = tuple([one for one in other.latest if one not in ours]) + self.latest
        return self.replace(
            steps=steps,
            rated=rated,
            counts=tuple(sorted(counts.items())),
            latest=latest[-_MOST_REMEMBERED:],
        )
