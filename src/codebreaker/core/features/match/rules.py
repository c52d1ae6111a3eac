"""Whose turn it is in a match, and the score. The game is the present turn."""

from codebreaker.core.compat import to_json
from codebreaker.core.game.game import Details, Game
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases

ROUNDS = (1, 3, 5)
BOARDS = ("3x4", "classic", "hard", "4x10-unique")
LONGEST_NAME = 16
PLANNING, SETTING, COVERED, BREAKING = "planning", "setting", "covered", "breaking"


class Match(Details):
    names: tuple[str, ...] = ("", "")
    rounds: int = 3
    phase: str = PLANNING
    first: int = 0  # who sets the first code
    taken: tuple[int, ...] = ()  # the guesses of each earlier turn

    @property
    def setter(self) -> int:
        return (self.first + len(self.taken)) % 2

    def note(self, game: Game) -> str:
        return to_json([self.names, self.rounds, self.phase, self.first, self.taken])


def match_of(game: Game) -> Match:
    assert isinstance(game.details, Match)
    return game.details


def guesses_taken(game: Game) -> tuple[int, ...]:
    """With the present turn's, once it is over. An unbroken code counts one more than the limit."""
    count = len(game.guesses) if game.won else game.mode.guesses + 1
    return match_of(game).taken + (count,) * bool(game.finished)


def totals(game: Game) -> list[int]:
    taken, first = guesses_taken(game), match_of(game).first
    return [sum([n for turn, n in enumerate(taken) if (first + turn) % 2 != who]) for who in (0, 1)]


def is_over(game: Game) -> bool:
    return len(guesses_taken(game)) == 2 * match_of(game).rounds


def name_of(t: Translator, game: Game, who: int) -> str:
    """Two players of one name are told apart by number."""
    names = [
        name or t("Player {number}", number=n).replace(" ", "\u00a0")
        for n, name in enumerate(match_of(game).names, 1)
    ]
    is_shared = names[0].replace("\u00a0", " ") == names[1].replace("\u00a0", " ")
    return f"{names[who]}\u00a0({who + 1})" if is_shared else names[who]


def turn(t: Translator, game: Game) -> str:
    match = match_of(game)
    setter, breaker = name_of(t, game, match.setter), name_of(t, game, 1 - match.setter)
    if match.phase == COVERED:
        return t("Your turn, {name}", name=breaker)
    if match.phase == BREAKING:
        return t("{name} breaks the code", name=breaker)
    return t("{name} sets a code. {other}, look away!", name=setter, other=breaker)


def outcome(t: Translator, game: Game) -> str:
    one, other = totals(game)
    if not is_over(game):
        return phrases.outcome(t, game)
    return (
        t("A draw")
        if one == other
        else t("The winner: {name}", name=name_of(t, game, int(other < one)))
    )


def charge(t: Translator, game: Game) -> str:
    return t.plural(
        "An unbroken code counts as {n} guess.",
        "An unbroken code counts as {n} guesses.",
        game.mode.guesses + 1,
    )
