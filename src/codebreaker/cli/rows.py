"""Rows, as people type them."""

import re

from codebreaker import InvalidInputError
from codebreaker.solver.inputs import Row

_PEGS = re.compile(r"\s*([0-9]{1,3})(?:\s*[,;/]\s*|\s+)([0-9]{1,3})\s*")


def parse_pegs(text: str) -> tuple[int, int]:
    match = _PEGS.fullmatch(text)
    if not match:
        raise InvalidInputError(f"Cannot read {text!r} as pegs. Give solid, then hollow: 1,0")
    return int(match[1]), int(match[2])


def parse_row(text: str) -> Row:
    """`1122=1,0`, `1122:1;0` or `1 1 2 2 = 1 0`. Whether it suits the board is for the solver."""
    guess, *pegs = re.split("[=:]", text)
    if len(pegs) != 1 or not _PEGS.fullmatch(pegs[0]):
        raise InvalidInputError(
            f"Cannot read the row {text!r}. Write the guess, then its solid and hollow pegs: "
            "1122=1,0. Put it in quotes if it has spaces or a semicolon."
        )
    return re.sub(r"[\s,]", "", guess), parse_pegs(pegs[0])
