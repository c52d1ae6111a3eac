"""Challenge codes: letters that name a board and a secret without spelling it.

The letters are a number in base 20. The first four, or eight in a long code, hold the game,
scrambled. The last four make the whole number leave a fixed remainder by a prime, which any one
wrong letter, or any two letters swapped, would change. Released codes must keep their meaning.

A **serial** tells apart challenges that have one secret. A code with none has the serial 0.
"""

from hashlib import sha256

from codebreaker.core.compat import remember
from codebreaker.core.rules.board import MAX_CODES, Board, board_name, count_codes

SERIALS = 10_000
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No digits to mistake for a secret, and no vowels to make words.
_CHECK = 20**4
_PRIME = 159_979
_REMAINDER = 1296
_SHIFT = 77_777
# By the code's length: a factor that scrambles the game, and its inverse.
_FACTORS = {8: (98_887, 8_823), 12: (15_821_670_113, 7_797_030_177)}
_SHORT_CODES = 10_000  # boards up to this size fit in eight letters, beside Classic and Hard
_FIRST_SERIAL_GAME = 512 * MAX_CODES  # long codes below it name a board by its shape
# Cyrillic letters that look like ours, for a code copied by eye on a Russian keyboard.
_LOOKALIKES = dict(zip("ВСНКМРТХвснкмртх", "BCHKMPTX" * 2))
_JOINERS = "-–—‑\u200b"


@remember(2)
def _boards(most_codes: int) -> list[tuple[str, int]]:
    """Names and sizes, in the order in which codes number their games."""
    boards = [("4x6", 6**4), ("5x8", 8**5)]
    for cells in range(3, 7):
        for symbols in range(4, 11):
            for repeats in (True, False):
                board = (board_name(cells, symbols, repeats), count_codes(cells, symbols, repeats))
                if 0 < board[1] <= most_codes and board not in boards[:2]:
                    boards.append(board)
    return boards


@remember(8)
def challenge_code(board: Board, secret: str, serial: int = 0) -> str:
    game = board.index_of(secret)
    for name, size in _boards(MAX_CODES if serial else _SHORT_CODES):
        if name == board.name and serial:
            return _spelt(_FIRST_SERIAL_GAME + game * SERIALS + serial - 1, 12)
        if name == board.name:
            return _spelt(game, 8)
        game += size
    shape = (board.cells * 16 + board.symbols) * 2 + board.repeats
    return _spelt(shape * MAX_CODES + board.index_of(secret), 12)


def serial_from(text: str) -> int:
    """Any serial but 0, and the same one for the same text."""
    return hashed(text) % SERIALS + 1


def hashed(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest(), "big")


def to_letters(number: int, length: int) -> str:
    return "".join([LETTERS[number // 20**place % 20] for place in range(length - 1, -1, -1)])


def from_letters(letters: str) -> int:
    """Raises ValueError."""
    number = 0
    for letter in letters:
        number = number * 20 + LETTERS.index(letter)
    return number


def _spelt(game: int, length: int) -> str:
    number = (game * _FACTORS[length][0] + _SHIFT) % 20 ** (length - 4) * _CHECK
    letters = to_letters(number + (_REMAINDER - number) % _PRIME, length)
    return "-".join(letters[start : start + 4] for start in range(0, length, 4))


def parse_challenge(text: str) -> tuple[str, int, int] | None:
    """The board's name, the secret's number and the serial, from the first code in any text.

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
    return [word if all(sign in LETTERS for sign in word) else "" for word in words]


def _game_of(letters: str) -> tuple[str, int, int] | None:
    number = from_letters(letters)
    if number % _PRIME != _REMAINDER:
        return None
    game = (number // _CHECK - _SHIFT) * _FACTORS[len(letters)][1] % 20 ** (len(letters) - 4)
    serial = 0
    if game >= _FIRST_SERIAL_GAME:
        game, serial = divmod(game - _FIRST_SERIAL_GAME, SERIALS)
        serial += 1
    elif len(letters) == 12:
        shape, index = divmod(game, MAX_CODES)
        return board_name(shape // 32, shape // 2 % 16, shape % 2 == 1), index, 0
    for name, size in _boards(MAX_CODES if serial else _SHORT_CODES):
        if game < size:
            return name, game, serial
        game -= size
    return None
