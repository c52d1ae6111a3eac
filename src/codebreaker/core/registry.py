"""The table of features, and the one place that imports them."""

import sys
from typing import Any

# Each is the package of its name in `features`. Its screen and its kind of game have that name
# too; any other kinds and addresses of its own are listed here.
FEATURES: dict[str, tuple[str, ...]] = {
    "backup": (),
    "boards": (),
    "calendar": (),
    "dodger": (),
    "friends": ("challenge", "replay", "guest", "setter"),
    "guide": (),
    "hint": (),
    "history": (),
    "home": (),
    "learn": ("lesson",),
    "match": (),
    "puzzle": (),
    "retry": (),
    "review": (),
    "settings": (),
    "solver": (),
}
HOME = "home"  # the feature whose screen leads to all the others
_ALWAYS_THERE = ("own", "board", "classic", "hard", "daily")  # the names of the package `kinds`


def _package_for(name: str) -> str:
    if name in FEATURES:
        return "codebreaker.core.features." + name
    if name in _ALWAYS_THERE or name[:1].isdigit():
        return "codebreaker.core.kinds"
    owners = [owner for owner in FEATURES if name in FEATURES[owner]]
    return _package_for(owners[0]) if owners else ""


def is_listed(name: str) -> bool:
    """Whether any feature answers to the name of a screen, a kind of game or an address."""
    return bool(_package_for(name))


def is_offered(action: str) -> bool:
    """Any feature may be left out. An action that leads to a missing one has no button."""
    name, _, argument = action.partition(" ")
    if name in ("screen", "play", "again", "mode"):
        return is_listed(argument.partition(":")[0].partition("=")[0])
    return "." not in name or is_listed(name.partition(".")[0])


def import_feature(name: str) -> Any:
    """The `FEATURE` that answers to a listed name. Importing on first use speeds the start."""
    package = _package_for(name)
    if package not in sys.modules:
        __import__(package)
    return sys.modules[package].FEATURE
