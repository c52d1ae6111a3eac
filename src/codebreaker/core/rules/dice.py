"""Chance from a seed. The two interpreters' own generators differ."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Thing = TypeVar("Thing")


class Dice:
    """A 64-bit linear congruential generator, of which only the high bits are used."""

    def __init__(self, seed: str) -> None:
        self._state = int.from_bytes(sha256(seed.encode()).digest()[:8], "big")

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & ((1 << 64) - 1)
        return (self._state >> 32) % limit

    def pick(self, items: Sequence[Thing]) -> Thing:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Thing]) -> list[Thing]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
