"""How the player stands after all their puzzles."""

from __future__ import annotations

from codebreaker.core.compat import Value


class PuzzleRating(Value):
    """Each browser counts under a name of its own, so that backups add up and never count twice."""

    steps: int = 0  # up the levels, three to each
    rated: int = 0  # when, in seconds since 1970
    browser: str = ""  # this one's name, once it has solved a puzzle
    counts: tuple[tuple[str, int], ...] = ()  # the puzzles solved in each

    @property
    def solved(self) -> int:
        return sum([count for _, count in self.counts])

    def with_one_more(self, random: str) -> PuzzleRating:
        name, counts = self.browser or random[:8], dict(self.counts)
        counts[name] = counts.get(name, 0) + 1
        return self.replace(browser=name, counts=tuple(sorted(counts.items())))

    def joined(self, other: PuzzleRating) -> PuzzleRating:
        """With every puzzle that either knows of, and the later rating."""
        counts = dict(self.counts)
        for name, count in other.counts:
            counts[name] = max(count, counts.get(name, 0))
        rated, steps = max((self.rated, self.steps), (other.rated, other.steps))
        return self.replace(steps=steps, rated=rated, counts=tuple(sorted(counts.items())))
