"""Challenge codes: eight letters that name a mode and a secret without spelling it.

The letters are a number in base 20. The first four hold the game, scrambled. The last four make
the whole number leave a fixed remainder by a prime, which any one wrong letter, or any two letters
swapped, would change. Released codes must keep their meaning: only append to `CHALLENGE_MODES`.
"""

from __future__ import annotations

from codebreaker.core.rules.modes import CLASSIC, HARD, Mode

CHALLENGE_MODES = (CLASSIC, HARD)
LINK_MARK = "#challenge="

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No digits to mistake for a secret, and no vowels to make words.
_HALF = len(_LETTERS) ** 4
_PRIME = 159_979
_REMAINDER = 1296
_SCRAMBLE, _UNSCRAMBLE, _SHIFT = 98_887, 8_823, 77_777
# Cyrillic letters that look like ours, for a code copied by eye on a Russian keyboard.
_LOOKALIKES = dict(zip("ВСНКМРТХвснкмртх", "BCHKMPTX" * 2))


def challenge_code(mode: Mode, secret: str) -> str:
    earlier = CHALLENGE_MODES[: CHALLENGE_MODES.index(mode)]
    game = sum(other.board.size for other in earlier) + mode.board.index_of(secret)
    number = (game * _SCRAMBLE + _SHIFT) % _HALF * _HALF
    number += (_REMAINDER - number) % _PRIME
    letters = "".join(_LETTERS[number // 20**place % 20] for place in range(7, -1, -1))
    return letters[:4] + "-" + letters[4:]


def parse_challenge(text: str) -> tuple[Mode, str] | None:
    """The mode and secret of a code, or of a link or message that holds one; None if mistyped."""
    if LINK_MARK in text:
        text = text.split(LINK_MARK)[1].split("\n")[0]
    typed = [_LOOKALIKES.get(sign, sign) for sign in text.replace("%20", "")]
    letters = [sign.upper() for sign in typed if sign not in " \t\r\n\u00a0\u200b-–—"]
    if len(letters) != 8 or any(len(sign) != 1 or sign not in _LETTERS for sign in letters):
        return None
    number = 0
    for letter in letters:
        number = number * 20 + _LETTERS.index(letter)
    if number % _PRIME != _REMAINDER:
        return None
    game = (number // _HALF - _SHIFT) * _UNSCRAMBLE % _HALF
    for mode in CHALLENGE_MODES:
        if game < mode.board.size:
            return mode, mode.board.code_at(game)
        game -= mode.board.size
    return None
