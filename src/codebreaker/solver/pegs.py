"""Pegs for codes as text, which need no board."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from codebreaker.core.rules.board import DIGITS, MAX_CODES, InvalidInputError, feedback


def pegs(secret: str, guess: str) -> tuple[int, int]:
    """The solid and hollow pegs. Raises InvalidInputError unless both are codes of one length."""
    if not (_is_code(secret) and _is_code(guess)) or len(secret) != len(guess):
        raise InvalidInputError(f"{secret!r} and {guess!r} must be digits, as many in each.")
    return feedback(secret, guess)


def split(codes: Iterable[str], guess: str) -> dict[tuple[int, int], list[str]]:
    """The codes by the pegs that each would give the guess, in ascending order of those.

    Raises InvalidInputError unless all are codes of one length.
    """
    if isinstance(codes, str) or not isinstance(codes, Iterable):
        raise InvalidInputError(f"{codes!r} is not a list of codes.")
    classes: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    code = guess
    try:
        places, copies = _facts(guess)
        for code in codes:
            its_places, its_copies = _facts(code)
            if len(code) != len(guess):
                raise ValueError
            solid = (places & its_places).bit_count()
            classes[solid, (copies & its_copies).bit_count() - solid].append(code)
    except (TypeError, ValueError):
        raise InvalidInputError(
            f"{code!r} and {guess!r} must be digits, as many in each."
        ) from None
    return dict(sorted(classes.items()))


def _is_code(code: object) -> bool:
    return isinstance(code, str) and bool(code) and not code.strip(DIGITS)


@lru_cache(MAX_CODES)
def _facts(code: str) -> tuple[int, int]:
    """Two codes share a bit for each solid peg, and one for each peg. Raises ValueError."""
    if not _is_code(code):
        raise ValueError
    places = sum(1 << 10 * cell + int(symbol) for cell, symbol in enumerate(code))
    return places, sum(
        1 << 10 * code.count(symbol, 0, cell) + int(symbol) for cell, symbol in enumerate(code)
    )
