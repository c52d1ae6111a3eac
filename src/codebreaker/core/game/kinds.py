"""The kinds of game. Each is the `KIND` of the module of its name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import module, remember
from codebreaker.core.game.slots import OWN, NoSuchGameError, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.kind import Kind

# With the word that opens each in an address, as `board` does in `#board=5x8`.
KINDS = {
    OWN: "board",
    "daily": "daily",
    "challenge": "challenge",
    "replay": "",
    "solver": "solver",
    "setter": "",
    "puzzle": "puzzle",
    "retry": "",
}


@remember(len(KINDS))
def kind_named(name: str) -> Kind:
    own = {OWN: "free_play", "daily": name, "challenge": name, "replay": name}.get(name)
    kind: Kind = module("game." + own if own else f"features.{name}.kind").KIND
    return kind


def parse_slot(text: str) -> Slot:
    """The inverse of `Slot.text`. Raises NoSuchGameError."""
    kind, has_name, name = text.partition(":")
    if kind in KINDS:
        return kind_named(kind).slot_named(name)
    if has_name:
        raise NoSuchGameError("name")
    return kind_named(OWN).slot_named(text)
