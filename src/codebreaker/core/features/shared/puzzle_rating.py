"""How the player stands after all their puzzles, and how that is stored."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from codebreaker.core.app import storage
from codebreaker.core.app.step import Step, Then
from codebreaker.core.coach.puzzles.levels import level_at, steps_to_next_level
from codebreaker.core.compat import Value
from codebreaker.core.features.shared.puzzle_links import link_of
from codebreaker.core.rules.board import Board, Row
from codebreaker.core.rules.dice import Dice
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, is_whole, list_of, require, text_of
from codebreaker.core.translator import Translator

_MOST_REMEMBERED = 5000
KEY = keys.PREFIX + "puzzles"
RATING = Format()
_MOST = 10**12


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


def dump_rating(rating: PuzzleRating) -> str:
    fields = {"rating": rating.steps, "rated": min(rating.rated, _MOST)}
    counts = [(name, min(count, _MOST)) for name, count in rating.counts]
    return RATING.dump(dict(fields, browser=rating.browser, counts=counts, latest=rating.latest))


def parse_rating(text: str) -> PuzzleRating:
    fields = RATING.load(text)
    for name in ("rating", "rated"):
        require(is_whole(fields.get(name), _MOST), name)
    return PuzzleRating(
        steps=fields["rating"],
        rated=fields["rated"],
        browser=text_of(fields, "browser"),
        counts=tuple(sorted(map(tuple, list_of(fields, "counts", _is_count)))),
        latest=list_of(fields, "latest", lambda one: is_whole(one, _MOST)),
    )


def merge_ratings(theirs: str, ours: str | None) -> str | None:
    """None if a backup's text adds nothing to ours. Its browser's name never becomes ours."""
    before = parse_rating(ours) if ours else PuzzleRating()
    merged = dump_rating(before.joined(parse_rating(theirs)))
    return None if merged == dump_rating(before) else merged


def _is_count(pair: Any) -> bool:
    is_pair = isinstance(pair, list) and len(pair) == 2
    return is_pair and isinstance(pair[0], str) and is_whole(pair[1], _MOST)


def read_rating(step: Step, channel: str, then: Then[PuzzleRating]) -> None:
    """Afresh for every use, since another tab or an import may have changed it."""
    storage.fetch(
        step, channel, KEY, parse_rating, lambda step, found: then(step, found or PuzzleRating())
    )


def level_change(t: Translator, before: int, after: int) -> str:
    """Between two ratings: the change of level, or else the way to the next."""
    was, level, steps = level_at(before), level_at(after), steps_to_next_level(after)
    if level > was:
        return t("You have reached level {number}.", number=level)
    if level < was:
        return t("Back to level {number} for now.", number=level)
    if not steps:
        return t("You are at the top level.")
    return t.plural(
        "To go up, solve {n} more puzzle of level {number} with no clue or wrong answer.",
        "To go up, solve {n} more puzzles of level {number} with no clue or wrong answer.",
        steps,
        number=level,
    )
