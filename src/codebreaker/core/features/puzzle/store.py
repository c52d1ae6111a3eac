"""The player's standing in the puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.puzzle.rating import Standing
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, is_whole, list_of, require, text_of

if TYPE_CHECKING:
    from typing import Any

KEY = keys.PREFIX + "puzzles"
STANDING = Format()
_MOST = 10**12


def dump_standing(standing: Standing) -> str:
    names = ("rating", "rated", "browser", "counts")
    return STANDING.dump({name: getattr(standing, name) for name in names})


def parse_standing(text: str) -> Standing:
    fields = STANDING.load(text)
    for name in ("rating", "rated"):
        require(is_whole(fields.get(name), _MOST), name)
    return Standing(
        rating=fields["rating"],
        rated=fields["rated"],
        browser=text_of(fields, "browser"),
        counts=tuple(sorted(map(tuple, list_of(fields, "counts", _is_count)))),
    )


def merge_standings(theirs: str, ours: str | None) -> str | None:
    """None if a backup's text adds nothing to ours. Its browser's name never becomes ours."""
    before = parse_standing(ours) if ours else Standing()
    merged = dump_standing(before.joined(parse_standing(theirs)))
    return None if merged == dump_standing(before) else merged


def _is_count(pair: Any) -> bool:
    is_pair = isinstance(pair, list) and len(pair) == 2
    return is_pair and isinstance(pair[0], str) and is_whole(pair[1], _MOST)
