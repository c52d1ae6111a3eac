"""Stand-ins for what MicroPython lacks: dataclasses, `lru_cache`, `bit_count`, `ensure_ascii`."""

import json
import sys
from collections.abc import Callable
from typing import Any, Self, TypeVar, dataclass_transform

Function = TypeVar("Function", bound=Callable[..., Any])
# MicroPython always writes non-ASCII text as it is, and misreads CPython's escaped emoji.
_JSON: dict[str, Any] = {} if sys.implementation.name == "micropython" else {"ensure_ascii": False}


@dataclass_transform(kw_only_default=True)
class Value:
    """Named fields, declared as in a dataclass. Change one with `replace`. `==` is identity."""

    def __init__(self, **fields: Any) -> None:
        for name in fields:
            setattr(self, name, fields[name])

    def replace(self, **changes: Any) -> Self:
        copy = type(self)(**self.__dict__)
        for name in changes:
            setattr(copy, name, changes[name])
        return copy


def remember(size: int) -> Callable[[Function], Function]:
    """Cache a pure function of positional arguments. It keeps at least the last `size` results."""

    def decorate(function: Any) -> Any:
        # MicroPython's dicts have no order, so the older results are dropped all together.
        recent: dict[tuple[Any, ...], Any] = {}
        older: dict[tuple[Any, ...], Any] = {}

        def cached(*arguments: Any) -> Any:
            nonlocal recent, older
            result = recent.get(arguments)
            if result is None:
                result = older[arguments] if arguments in older else function(*arguments)
                if len(recent) >= size:
                    recent, older = {}, recent
                recent[arguments] = result
            return result

        return cached

    return decorate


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
