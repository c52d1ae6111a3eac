"""Stand-ins for what MicroPython lacks: dataclasses, `lru_cache`, `bit_count`, `ensure_ascii`."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

_IS_MICROPYTHON = sys.implementation.name == "micropython"

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self, TypeVar, dataclass_transform

    Function = TypeVar("Function", bound=Callable[..., Any])
else:

    def dataclass_transform(**options):
        return lambda cls: cls


@dataclass_transform(kw_only_default=True)
class Value:
    """Named fields, declared as in a dataclass. Change one with `replace`, not in place."""

    def __init__(self, **fields: Any) -> None:
        for name in fields:
            setattr(self, name, fields[name])

    def replace(self, **changes: Any) -> Self:
        copy = type(self)(**self.__dict__)
        for name in changes:
            setattr(copy, name, changes[name])
        return copy


def module(name: str) -> Any:
    """A module of the core, by a name such as `game.daily`. The page has no packages."""
    name = name.replace(".", "_") if __name__ == "compat" else "codebreaker.core." + name
    if name not in sys.modules:
        __import__(name)
    return sys.modules[name]


def remember(size: int) -> Callable[[Function], Function]:
    """Cache a pure function of positional arguments. It keeps at least the last `size` results."""

    def decorate(function: Any) -> Any:
        # MicroPython's dicts have no order, so the older results are dropped all together.
        recent: dict[tuple[Any, ...], Any] = {}
        older: dict[tuple[Any, ...], Any] = {}

        def cached(*arguments: Any) -> Any:
            nonlocal recent, older
            # Reversed, since MicroPython may compare a key with all the others, and the first
            # arguments, such as a mode, differ least and are the slowest to compare.
            key = tuple(reversed(arguments))
            result = recent.get(key)
            if result is None:
                result = older.get(key)
                if result is None:
                    result = function(*arguments)
                if len(recent) >= size:
                    recent, older = {}, recent
                recent[key] = result
            return result

        return cached

    return decorate


# MicroPython always writes non-ASCII text as it is, and misreads CPython's escaped emoji.
_JSON: dict[str, Any] = {} if _IS_MICROPYTHON else {"ensure_ascii": False}


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), **_JSON)


@remember(4)
def _stripes(length: int) -> list[int]:
    return [int.from_bytes(byte * length, "little") for byte in (b"\x55", b"\x33", b"\x0f")]


def count_bits(bits: int, length: int) -> int:
    """Count the ones in a number of at most `length` bytes."""
    if hasattr(bits, "bit_count"):
        return bits.bit_count()
    # bin() is quadratic on MicroPython, so add neighbours until each byte holds its own count.
    ones, pairs, nibbles = _stripes(length)
    bits -= (bits >> 1) & ones
    bits = (bits & pairs) + ((bits >> 2) & pairs)
    bits = (bits + (bits >> 4)) & nibbles
    # Summing bytes is slow too. A byte holds 16 such counts, so fold the number in half four times.
    for _ in range(4):
        length = (length + 1) // 2
        high = bits >> (8 * length)
        bits = high + (bits ^ (high << (8 * length)))
    return sum(bits.to_bytes(length, "little"))


def rounded(numerator: int, denominator: int) -> int:
    """Division to the nearest whole number. The two interpreters round floats differently."""
    return (2 * numerator + denominator) // (2 * denominator)
