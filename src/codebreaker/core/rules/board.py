"""Codes, and the pegs that one code earns against another."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    Feedback = tuple[int, int]
    Row = tuple[str, Feedback]

DIGITS = "123456789"


class Board:
    """The codes of `cells` symbols out of `symbols`, numbered from 0 in ascending order."""

    def __init__(self, cells: int, symbols: int) -> None:
        self.cells = cells
        self.symbols = symbols
        self.digits = DIGITS[:symbols]
        self.size: int = symbols**cells

    def is_code(self, text: object) -> bool:
        return isinstance(text, str) and len(text) == self.cells and not text.strip(self.digits)

    def code_at(self, index: int) -> str:
        code = ""
        for _ in range(self.cells):
            code = self.digits[index % self.symbols] + code
            index //= self.symbols
        return code

    def index_of(self, code: str) -> int:
        index = 0
        for symbol in code:
            index = index * self.symbols + int(symbol) - 1
        return index


def feedback(secret: str, guess: str) -> Feedback:
    """The solid and hollow pegs for a guess. Swapping the two codes changes nothing."""
    solid = sum(1 for ours, theirs in zip(secret, guess) if ours == theirs)
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return solid, shared - solid
