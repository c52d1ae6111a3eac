"""The player's rating in the puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.puzzle.rating import PuzzleRating
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, is_whole, list_of, require, text_of

if TYPE_CHECKING:
    from typing import Any

KEY = keys.PREFIX + "puzzles"
RATING = Format()
_MOST = 10**12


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
