"""Boards, their codes, and the pegs that one code earns against another."""

from __future__ import annotations

from typing import TypeAlias

Feedback: TypeAlias = tuple[int, int]
Row: TypeAlias = tuple[str, Feedback]
DIGITS = "0123456789"
MAX_CELLS = 10
MAX_CODES = 8**6
NAMED_BOARDS = {
    "classic": "4x6",
    "hard": "5x8",
    "easy": "3x4",
    "no-repeats": "4x6-unique",
    "bulls-and-cows": "4x10-unique",
    "giant": "6x8",
}
_UNIQUE = "-unique"


class InvalidInputError(ValueError):
    """A board, code, row or method that makes no sense."""


class TooLargeError(ValueError):
    """A board or a search past the limits."""


class Board:
    """Codes of `cells` symbols, written 1 to `symbols`; ten symbols add 0, which sorts first.

    Without `repeats`, no code holds a symbol twice. Codes are numbered from 0 in ascending order.
    Raises InvalidInputError, or TooLargeError past 10 cells, 10 symbols or 262,144 codes.
    """

    def __init__(self, cells: int, symbols: int, repeats: bool = True) -> None:
        if not (type(cells) is type(symbols) is int and min(cells, symbols) >= 1):
            raise InvalidInputError("A board needs whole numbers of cells and symbols, from 1 up.")
        if type(repeats) is not bool:
            raise InvalidInputError("A board’s repeats must be True or False.")
        is_small = cells <= MAX_CELLS and symbols <= len(DIGITS)
        size = count_codes(cells, symbols, repeats) if is_small else MAX_CODES + 1
        if size > MAX_CODES:
            raise TooLargeError(
                f"{cells} cells of {symbols} symbols is too large a board: the limits "
                "are 10 cells, 10 symbols and 262,144 codes."
            )
        if not size:
            raise InvalidInputError(f"{symbols} symbols cannot fill {cells} cells without repeats.")
        self.cells = cells
        self.symbols = symbols
        self.repeats = repeats
        self.name = board_name(cells, symbols, repeats)
        self.size = size
        self.digits = DIGITS if symbols == len(DIGITS) else DIGITS[1 : symbols + 1]

    @classmethod
    def parse(cls, name: str) -> Board:
        """From a name such as `4x6` or `classic`. Raises InvalidInputError or TooLargeError."""
        shape = parse_shape(name)
        if not shape:
            names = ", ".join(NAMED_BOARDS)
            raise InvalidInputError(
                f"{name!r} is not a board’s name, like 4x10-unique, or {names}."
            )
        return cls(*shape)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.name == other.name

    def __hash__(self) -> int:
        return self.size + self.cells

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Board(cells={self.cells}, symbols={self.symbols}, repeats={self.repeats})"

    def is_code(self, text: object) -> bool:
        if not (isinstance(text, str) and len(text) == self.cells and not text.strip(self.digits)):
            return False
        return self.repeats or len(set(text)) == self.cells

    def code_at(self, index: int) -> str:
        code, free, run = "", self.digits, self.size
        for _ in range(self.cells):
            run //= len(free)
            code += free[index // run]
            index %= run
            if not self.repeats:
                free = free.replace(code[-1], "")
        return code

    def index_of(self, code: str) -> int:
        index, free = 0, self.digits
        for symbol in code:
            index = index * len(free) + free.index(symbol)
            if not self.repeats:
                free = free.replace(symbol, "")
        return index


def count_codes(cells: int, symbols: int, repeats: bool) -> int:
    count = 1
    for cell in range(cells):
        count *= symbols if repeats else max(0, symbols - cell)
    return count


def board_name(cells: int, symbols: int, repeats: bool) -> str:
    return f"{cells}x{symbols}" + ("" if repeats else _UNIQUE)


def parse_shape(name: object) -> tuple[int, int, bool] | None:
    """The cells, symbols and repeats that a name spells, however large; None if it is no name."""
    if not isinstance(name, str):
        return None
    name = name.strip().lower().replace("×", "x")
    name = NAMED_BOARDS.get("-".join(name.replace("_", " ").split()), name)
    repeats = not name.endswith(_UNIQUE)
    counts = (name if repeats else name[: -len(_UNIQUE)]).split("x")
    if len(counts) != 2 or not all(0 < len(n) < 10 and not n.strip(DIGITS) for n in counts):
        return None
    return int(counts[0]), int(counts[1]), repeats


def feedback(secret: str, guess: str) -> Feedback:
    """The solid and hollow pegs for a guess. Swapping the two codes changes nothing."""
    solid = sum([ours == theirs for ours, theirs in zip(secret, guess)])
    shared = sum([min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess)])
    return solid, shared - solid


def possible_feedback(cells: int) -> list[Feedback]:
    """In ascending order, so with the win last. One symbol alone has no other cell to go to."""
    every = [(solid, hollow) for solid in range(cells + 1) for hollow in range(cells + 1 - solid)]
    return [pegs for pegs in every if pegs != (cells - 1, 1)]
