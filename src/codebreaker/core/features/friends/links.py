"""How someone did on a secret, and how a link or a stored note says so.

    #challenge=CODE&rows=LETTERS&help=1&re=4-70&won=5&seconds=81

`rows` holds the guesses, scrambled, and ends in a check of all that the link says. It comes first,
so that a link that was cut short is never taken for one that says less. `re` marks a reply, and
repeats the guesses and seconds of the game that it answers, or is 0.
"""

from codebreaker.core.compat import Value, remember
from codebreaker.core.game.game import MAX_SECONDS, Game, could_be_played
from codebreaker.core.game.slots import LONGEST_TEXT, NoSuchGameError, playable_mode
from codebreaker.core.rules.board import Board
from codebreaker.core.rules.challenge import (
    LETTERS,
    from_letters,
    hashed,
    parse_challenge,
    to_letters,
)
from codebreaker.core.rules.modes import Mode

_CHECK_LETTERS = 4
_NAMES = ("rows", "help", "re", "won", "lost", "seconds")
_ESCAPES = (("&amp;", "&"), ("%26", "&"), ("%3d", "="))  # as mail and messengers may leave them


class Result(Value):
    won: bool
    count: int  # of guesses
    seconds: int
    assisted: bool = False
    guesses: tuple[str, ...] = ()  # none if its link did not bring them

    @property
    def outcome(self) -> str:
        return "won" if self.won else "lost"

    @property
    def figures(self) -> tuple[bool, int, int]:
        """What every link says, by which a game knows its own."""
        return self.won, self.count, self.seconds


def result_of(game: Game) -> Result:
    return Result(
        won=game.won,
        count=len(game.guesses),
        seconds=game.seconds,
        assisted=game.assisted,
        guesses=game.guesses,
    )


def winner(ours: Result, theirs: Result) -> tuple[str, str]:
    """you, friend or tie; and what decided it: broken, help, guesses or time."""
    for reason, our_cost, their_cost in (
        ("broken", not ours.won, not theirs.won),
        ("help", ours.assisted, theirs.assisted),
        ("guesses", ours.count, theirs.count),
        ("time", ours.seconds, theirs.seconds),
    ):
        if our_cost != their_cost:
            return "you" if our_cost < their_cost else "friend", reason
        if not ours.won:
            break  # Giving up sooner is no merit.
    return "tie", reason


def is_possible(result: Result, mode: Mode, secret: str) -> bool:
    guesses = result.guesses
    if not (0 < result.count <= mode.guesses and result.seconds <= MAX_SECONDS):
        return False
    agree = len(guesses) == result.count and (guesses[-1] == secret) == result.won
    return not guesses or (agree and could_be_played(mode, secret, guesses))


def is_number(text: str) -> bool:
    return 0 < len(text) <= 10 and not text.strip("0123456789")


def with_result(results: tuple[Result, ...], new: Result) -> tuple[Result, ...]:
    """With `new` last, and there only once."""
    return tuple(one for one in results if _words(one) != _words(new)) + (new,)


def results_words(results: tuple[Result, ...]) -> list[str]:
    return [word for result in results for word in _words(result)]


def parse_results(words: list[str], mode: Mode, secret: str) -> tuple[Result, ...] | None:
    """The inverse of `results_words`; None if they make no sense."""
    groups: list[list[str]] = []
    for word in words:
        if word in ("won", "lost") or not groups:
            groups.append([])
        groups[-1].append(word)
    results = [_parse_result(group, mode, secret) for group in groups]
    return None if None in results else tuple(one for one in results if one)


def _words(result: Result) -> list[str]:
    """As in `won 2 70 help 1122,1234`."""
    words = [result.outcome, str(result.count), str(result.seconds)] + ["help"] * result.assisted
    return words + [",".join(result.guesses)] * bool(result.guesses)


def _parse_result(words: list[str], mode: Mode, secret: str) -> Result | None:
    if len(words) < 3 or words[0] not in ("won", "lost"):
        return None
    if not (is_number(words[1]) and is_number(words[2])):
        return None
    rest = [word for word in words[3:] if word != "help"]
    result = Result(
        won=words[0] == "won",
        count=int(words[1]),
        seconds=int(words[2]),
        assisted="help" in words,
        guesses=tuple(",".join(rest).split(",")) if rest else (),
    )
    return result if is_possible(result, mode, secret) else None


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


@remember(2)
def decode_challenge(text: str) -> tuple[Mode, str, int]:
    """The mode, secret and serial of the code in a text. Raises NoSuchGameError."""
    if len(text) > LONGEST_TEXT:
        raise NoSuchGameError("length")
    found = parse_challenge(text)
    mode = playable_mode(found[0]) if found else None
    if not (found and mode and found[1] < mode.board.size):
        raise NoSuchGameError("challenge")
    return mode, mode.board.code_at(found[1]), found[2]


def message_in(link: str, code: str) -> Message | None:
    """Raises NoSuchGameError."""
    mode, secret, _ = decode_challenge(code)
    return read_message(link, code, mode, secret)
