"""The page's boards and their codes, listed in the obvious way."""

from functools import cache
from itertools import permutations, product
from math import perm

BOARDS = [
    f"{cells}x{symbols}{suffix}"
    for cells in range(3, 7)
    for symbols in range(4, 11)
    for suffix, size in (("", symbols**cells), ("-unique", perm(symbols, cells)))
    if 0 < size <= 262_144
]


@cache
def codes_of(board):
    cells, symbols = map(int, board.removesuffix("-unique").split("x"))
    digits = "0123456789" if symbols == 10 else "123456789"[:symbols]
    codes = permutations(digits, cells) if "unique" in board else product(digits, repeat=cells)
    return list(map("".join, codes))
