"""Which features there are. Only here do the lower layers look at `features/`, and only by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, module, remember

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from codebreaker.core.translator import Translator


class MenuItem(Value):
    """A button that leads to a feature."""

    menu: Literal["sections", "modes", "more games", "daily", "learn", "friends"]
    action: str
    test_id: str
    icon: str = ""
    label: Callable[[Translator], str]
    purpose: Callable[[Translator], str] | None = None  # a sentence, where the menu has room


class Listing(Value):
    """What the page must know of a feature before its code has been loaded."""

    name: str  # its folder's
    address: str = ""  # `history` opens it at `#history`; `review=` takes an argument too
    has_screen: bool = False
    has_kind: bool = False  # its `kind.py` defines a kind of game of the same name
    kind_address: str = ""  # opens its kind, if `address` is taken by its screen
    has_stored_value: bool = False  # which backups carry
    active_buttons: tuple[str, ...] = ()  # the test ids of those under which its screen lies
    menu_items: tuple[MenuItem, ...] = ()


@remember(1)
def listings() -> tuple[Listing, ...]:
    found: tuple[Listing, ...] = module("features").FEATURES
    return found


@remember(1)
def _by_name() -> dict[str, Listing]:
    return {one.name: one for one in listings()}


def listing(name: str) -> Listing | None:
    return _by_name().get(name)


def has_feature(name: str) -> bool:
    """Any feature may be left out, so a button that leads to another one asks first."""
    return name in _by_name()


def menu_items(menu: str) -> list[MenuItem]:
    return [item for one in listings() for item in one.menu_items if item.menu == menu]
