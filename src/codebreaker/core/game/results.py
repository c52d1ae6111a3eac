"""How someone did on a secret, who of two did better, and how that is written in a stored note."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.game import MAX_SECONDS

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.modes import Mode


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
    ends_right = guesses and (guesses[-1] == secret) == result.won and secret not in guesses[:-1]
    are_codes = len(guesses) == result.count and all(map(mode.board.is_code, guesses))
    return bool(not guesses or (ends_right and are_codes))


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
