"""Exact fractions, which MicroPython lacks. Its floats could round otherwise than CPython's."""

from __future__ import annotations


class Ratio:
    """A fraction in its lowest terms. The denominator must be positive."""

    def __init__(self, numerator: int, denominator: int = 1) -> None:
        divisor, rest = denominator, numerator % denominator
        while rest:
            divisor, rest = rest, divisor % rest
        self.numerator = numerator // divisor
        self.denominator = denominator // divisor

    def __add__(self, other: Ratio) -> Ratio:
        numerator = self.numerator * other.denominator + other.numerator * self.denominator
        return Ratio(numerator, self.denominator * other.denominator)

    def __sub__(self, other: Ratio) -> Ratio:
        return self + Ratio(-other.numerator, other.denominator)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ratio) and not self - other

    def __hash__(self) -> int:
        return hash((self.numerator, self.denominator))

    def __lt__(self, other: Ratio) -> bool:
        return self.numerator * other.denominator < other.numerator * self.denominator

    def __le__(self, other: Ratio) -> bool:
        return not other < self

    def __gt__(self, other: Ratio) -> bool:
        return other < self

    def __ge__(self, other: Ratio) -> bool:
        return not self < other

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __repr__(self) -> str:
        return f"Ratio({self.numerator}, {self.denominator})"

    def rounded(self, scale: int = 1) -> int:
        """The whole number nearest to `scale` times this. A half goes away from zero."""
        size = (2 * scale * abs(self.numerator) + self.denominator) // (2 * self.denominator)
        return -size if self.numerator < 0 else size

    def decimal(self, places: int) -> str:
        """Such as `-0.059`, for one place or more. A zero has no sign."""
        scaled = self.rounded(10**places)
        digits = str(abs(scaled))
        digits = "0" * (places + 1 - len(digits)) + digits
        return ("-" if scaled < 0 else "") + digits[:-places] + "." + digits[-places:]
