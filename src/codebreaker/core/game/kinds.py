"""Every kind of game, by the name that its slots carry. Each is imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import module
from codebreaker.core.game.kind import FreePlay
from codebreaker.core.game.slots import FREE_PLAY, NoSuchGameError, Slot
from codebreaker.core.registry import listing, listings

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Kind

BUILT_IN = ("daily", "challenge", "replay", "guest")  # modules of this package
_ADDRESSES = {"board": FREE_PLAY, "daily": "daily", "challenge": "challenge"}
_imported: dict[str, Kind] = {FREE_PLAY: FreePlay()}


def is_kind(name: str) -> bool:
    feature = listing(name)
    return feature.has_kind if feature else name == FREE_PLAY or name in BUILT_IN


def kind_named(name: str) -> Kind:
    if name not in _imported:
        place = "game." + name if name in BUILT_IN else "features." + name + ".kind"
        _imported[name] = module(place).KIND
    return _imported[name]


def kind_of(game: Game) -> Kind:
    return kind_named(game.slot.kind)


def features_kinds() -> list[Kind]:
    return [kind_named(one.name) for one in listings() if one.has_kind]


def kind_at(word: str) -> Kind:
    """The kind that an address opens, as `board` does in `#board=5x8`. Raises NoSuchGameError."""
    for one in listings():
        if word and one.has_kind and (one.kind_address or one.address).rstrip("=") == word:
            return kind_named(one.name)
    if word not in _ADDRESSES:
        raise NoSuchGameError("name")
    return kind_named(_ADDRESSES[word])


def parse_slot(text: str) -> Slot:
    """The inverse of `Slot.text`. Raises NoSuchGameError."""
    kind, has_name, name = text.partition(":")
    if is_kind(kind):
        return kind_named(kind).slot_named(name)
    if has_name:
        raise NoSuchGameError("name")
    return kind_named(FREE_PLAY).slot_named(text)
