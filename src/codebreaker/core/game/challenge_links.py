"""A challenge's link: its code, and perhaps the sender's result.

    #challenge=CODE&rows=LETTERS&help=1&re=4-70&won=5&seconds=81

`rows` holds the guesses, scrambled, and ends in a check of all that the link says. It comes first,
so that a link that was cut short is never taken for one that says less. `re` marks a reply, and
repeats the guesses and seconds of the game that it answers, or is 0.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.results import Result, is_number, is_possible
from codebreaker.core.game.slots import NoSuchGameError
from codebreaker.core.rules.challenge import LETTERS, from_letters, hashed, to_letters

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Board
    from codebreaker.core.rules.modes import Mode

_CHECK_LETTERS = 4
_NAMES = ("rows", "help", "re", "won", "lost", "seconds")
_ESCAPES = (("&amp;", "&"), ("%26", "&"), ("%3d", "="))  # as mail and messengers may leave them


class Message(Value):
    result: Result
    reply_to: str = ""  # the `reference_to` the game that it answers; empty if it is no reply


def reference_to(result: Result | None) -> str:
    return f"{result.count}-{result.seconds}" if result else "0"


def link_to(code: str, board: Board, message: Message | None = None) -> str:
    if message is None:
        return "#challenge=" + code
    claims, misses = _claims(message), message.result.guesses[: _misses(message.result)]
    if not message.result.guesses:
        return "#challenge=" + code + claims
    number, span = 0, board.size ** len(misses)
    for guess in reversed(misses):
        number = number * board.size + board.index_of(guess)
    length = 0
    while 20**length < span:
        length += 1
    rows = to_letters((number + hashed(code + claims)) % span, length)
    return f"#challenge={code}&rows={rows}{_check(code + claims + rows)}{claims}"


def read_message(text: str, code: str, mode: Mode, secret: str) -> Message | None:
    """From a link, or any text around one; None if it has no result. Raises NoSuchGameError."""
    values = _values(text)
    if not values:
        return None
    count, seconds = values.get("won") or values.get("lost", ""), values.get("seconds", "")
    _require(is_number(count) and is_number(seconds) and ("won" in values) != ("lost" in values))
    result = Result(
        won="won" in values, count=int(count), seconds=int(seconds), assisted="help" in values
    )
    _require(is_possible(result, mode, secret))
    message = Message(result=result, reply_to=values.get("re", ""))
    if "rows" not in values:
        return message

    letters, claims, board = values["rows"].upper(), _claims(message), mode.board
    rows = letters[:-_CHECK_LETTERS]
    _require(rows + _check(code + claims + rows) == letters and len(rows) < 100)
    _require(not rows.strip(LETTERS))
    number, guesses = from_letters(rows) - hashed(code + claims), []
    for _ in range(_misses(result)):
        number, index = divmod(number, board.size)
        guesses.append(board.code_at(index))
    result = result.replace(guesses=tuple(guesses + [secret] * result.won))
    _require(is_possible(result, mode, secret))
    return message.replace(result=result)


def _misses(result: Result) -> int:
    """A winning guess is the secret, which the code holds already."""
    return result.count - result.won


def _claims(message: Message) -> str:
    result = message.result
    marks = "&help=1" * result.assisted + ("&re=" + message.reply_to if message.reply_to else "")
    return f"{marks}&{result.outcome}={result.count}&seconds={result.seconds}"


def _check(text: str) -> str:
    return to_letters(hashed(text) % 20**_CHECK_LETTERS, _CHECK_LETTERS)


def _values(text: str) -> dict[str, str]:
    values: dict[str, str] = {}
    text = text.lower()
    for escape, sign in _ESCAPES:
        text = text.replace(escape, sign)
    for part in text.split("&")[1:]:
        name, _, rest = part.partition("=")
        value = rest[: len(rest) - len(rest.lstrip("abcdefghijklmnopqrstuvwxyz0123456789.,-+"))]
        if name in _NAMES:
            value = value.rstrip(".,-")  # which end the sentence around the link
            _require(values.setdefault(name, value) == value)
    return values


def _require(condition: object) -> None:
    if not condition:
        raise NoSuchGameError("result")
