"""Challenge codes: letters that name a board and a secret without spelling it.

The letters are a number in base 20. The first four, or eight in a long code, hold the game,
scrambled. The last four make the whole number leave a fixed remainder by a prime, which any one
wrong letter, or any two letters swapped, would change. Released codes must keep their meaning.
"""

from __future__ import annotations

from codebreaker.core.compat import remember
from codebreaker.core.rules.board import MAX_CODES, Board, board_name, count_codes

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No digits to mistake for a secret, and no vowels to make words.
_CHECK = 20**4
_PRIME = 159_979
_REMAINDER = 1296
_SHIFT = 77_777
# By the code's length: a factor that scrambles the game, and its inverse.
_FACTORS = {8: (98_887, 8_823), 12: (15_821_670_113, 7_797_030_177)}
_SHORT_CODES = 10_000  # boards up to this size fit in eight letters, beside Classic and Hard
# Cyrillic letters that look like ours, for a code copied by eye on a Russian keyboard.
_LOOKALIKES = dict(zip("ВСНКМРТХвснкмртх", "BCHKMPTX" * 2))
_JOINERS = "-–—‑\u200b"


@remember(1)
def _short_boards() -> list[tuple[str, int]]:
    """Names and sizes, in the order in which short codes number their games."""
    boards = [("4x6", 6**4), ("5x8", 8**5)]
    for cells in range(3, 7):
        for symbols in range(4, 11):
            for repeats in (True, False):
                board = (board_name(cells, symbols, repeats), count_codes(cells, symbols, repeats))
                if 0 < board[1] <= _SHORT_CODES and board != boards[0]:
                    boards.append(board)
    return boards


@remember(8)
def challenge_code(board: Board, secret: str) -> str:
    game = board.index_of(secret)
    for name, size in _short_boards():
        if name == board.name:
            return _spelt(game, 8)
        game += size
    shape = (board.cells * 16 + board.symbols) * 2 + board.repeats
    return _spelt(shape * MAX_CODES + board.index_of(secret), 12)


def _spelt(game: int, length: int) -> str:
    number = (game * _FACTORS[length][0] + _SHIFT) % 20 ** (length - 4) * _CHECK
    number += (_REMAINDER - number) % _PRIME
    letters = "".join(_LETTERS[number // 20**place % 20] for place in range(length - 1, -1, -1))
    return "-".join(letters[start : start + 4] for start in range(0, length, 4))


def parse_challenge(text: str) -> tuple[str, int] | None:
    """The board's name and the secret's number, from the first code in any text.

    None if there is no code, or it is mistyped. The board may be one that nobody can play.
    """
    words = _words(text)
    for start in range(len(words)):
        letters = ""
        for word in words[start : start + 12]:
            letters += word
            if not word or len(letters) > 12:
                break
            game = _game_of(letters) if len(letters) in _FACTORS else None
            if game:
                return game
    return None


def _words(text: str) -> list[str]:
    """The text's words, in our letters. One with any other letter or a digit is left empty."""
    words = [""]
    for sign in text.replace("%20", " "):
        sign = _LOOKALIKES.get(sign, sign).upper()
        if "0" <= sign <= "9" or "A" <= sign <= "Z" or "А" <= sign <= "я":
            words[-1] += sign
        elif sign not in _JOINERS and words[-1]:
            words.append("")
    return [word if all(sign in _LETTERS for sign in word) else "" for word in words]


def _game_of(letters: str) -> tuple[str, int] | None:
    number = 0
    for letter in letters:
        number = number * 20 + _LETTERS.index(letter)
    if number % _PRIME != _REMAINDER:
        return None
    game = (number // _CHECK - _SHIFT) * _FACTORS[len(letters)][1] % 20 ** (len(letters) - 4)
    if len(letters) == 12:
        shape, index = divmod(game, MAX_CODES)
        return (
            (board_name(shape // 32, shape // 2 % 16, shape % 2 == 1), index)
            if shape < 512
            else None
        )
    for name, size in _short_boards():
        if game < size:
            return name, game
        game -= size
    return None
