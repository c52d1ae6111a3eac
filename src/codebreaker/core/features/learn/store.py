"""The lessons that the player has finished."""

from __future__ import annotations

from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, list_of, require

KEY = keys.PREFIX + "lessons"
LESSONS_DONE = Format()


def dump_done(names: set[str]) -> str:
    return LESSONS_DONE.dump({"done": sorted(names)})


def parse_done(text: str) -> set[str]:
    fields = LESSONS_DONE.load(text)
    require("done" in fields, "done")
    return set(list_of(fields, "done", lambda name: isinstance(name, str) and len(name) < 40))


def merge_done(theirs: str, ours: str | None) -> str | None:
    """None if a backup's text adds nothing to ours."""
    before, brought = parse_done(ours) if ours else set(), parse_done(theirs)
    return dump_done(before | brought) if brought - before else None
