"""A friend's secret: one game and one result for each code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, remember
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import Kind, ResultButton, playable_mode
from codebreaker.core.game.slots import FREE_PLAY, NoSuchGameError, Slot
from codebreaker.core.rules.challenge import challenge_code, parse_challenge
from codebreaker.core.translator import duration

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Ending
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator

LONGEST_TEXT = 2000  # room for a whole shared message


@remember(2)
def _named(text: str) -> tuple[Mode, str]:
    if len(text) > LONGEST_TEXT:
        raise NoSuchGameError("length")
    found = parse_challenge(text)
    mode = playable_mode(found[0]) if found else None
    if not (found and mode and found[1] < mode.board.size):
        raise NoSuchGameError("challenge")
    return mode, mode.board.code_at(found[1])


class FriendResult(Value):
    """How the sender of a challenge did."""

    won: bool
    guesses: int
    seconds: int


def slot_of_secret(kind: str, game: Game) -> Slot:
    return Slot(kind, challenge_code(game.mode.board, game.secret))


class Challenge(Kind):
    name = "challenge"
    has_one_result = True

    def slot_named(self, name: str) -> Slot:
        mode, secret = _named(name)
        return Slot(self.name, challenge_code(mode.board, secret))

    def next_slot(self, game: Game) -> Slot:
        return Slot(FREE_PLAY, game.mode.key)

    def new_game(self, slot: Slot, random: str) -> Game:
        mode, secret = _named(slot.name)
        return begin_game(slot, mode, secret, random)

    def with_link(self, game: Game, link: str) -> Game:
        """A link, or a whole message, may end in `&won=4&seconds=70` or `&lost=10&seconds=312`."""
        own = f"{game.status} {len(game.guesses)} {game.seconds}"
        for outcome in ("won", "lost"):
            guesses, seconds = _number_after(link, outcome), _number_after(link, "seconds")
            if guesses and seconds and 0 < int(guesses) <= game.mode.guesses:
                note = f"{outcome} {int(guesses)} {int(seconds)}"
                if note not in (own, self.dump_note(game)):
                    return self.restore(game, note) or game
        return game

    def has_result(self, game: Game, summary: Summary) -> bool | None:
        # Version 1's summary listed none, so its silence proves nothing.
        return self.has_one_result and (game.slot.name in summary.challenges or None)

    def dump_note(self, game: Game) -> str:
        friend = game.details
        if not isinstance(friend, FriendResult):
            return ""
        return f"{'won' if friend.won else 'lost'} {friend.guesses} {friend.seconds}"

    def restore(self, game: Game, note: str) -> Game | None:
        words, friend = note.split(" "), None
        if len(words) == 3 and all(n and not n.strip("0123456789") for n in words[1:]):
            won = words[0] == "won"
            friend = FriendResult(won=won, guesses=int(words[1]), seconds=int(words[2]))
        if not game.secret or (note and not friend):
            return None
        return game.replace(slot=slot_of_secret(self.name, game), details=friend)

    def marks(self, game: Game) -> tuple[str, ...]:
        return ("open-play",)

    def label(self, t: Translator, game: Game) -> str:
        return t("Challenge")

    def greeting(self, t: Translator, game: Game) -> str:
        friend = game.details
        if not isinstance(friend, FriendResult):
            return t("A challenge")
        if not friend.won:
            return t("Your friend did not break it")
        return t.plural(
            "Your friend took {n} guess", "Your friend took {n} guesses", friend.guesses
        )

    def result_figures(self, t: Translator, game: Game, ending: Ending) -> list[tuple[str, str]]:
        friend = game.details
        if not isinstance(friend, FriendResult):
            return []
        return [
            (t("You"), _effort(t, game.won, len(game.guesses), game.seconds)),
            (t("Your friend"), _effort(t, friend.won, friend.guesses, friend.seconds)),
        ]

    def result_buttons(self, t: Translator, game: Game, ending: Ending) -> list[ResultButton]:
        again, back = "again replay:" + game.slot.name, t("Back to {mode}", mode=ending.mode_name)
        return [
            ResultButton(action=again, label=t("Play again"), test_id="replay", is_wide=False),
            ResultButton(action="new", label=back, test_id="new-game", is_next_game=True),
        ]


def _effort(t: Translator, won: bool, guesses: int, seconds: int) -> str:
    told = t.plural("{n} guess", "{n} guesses", guesses) + " · " + duration(seconds)
    return told if won else t("Not broken") + " · " + told


def _number_after(text: str, name: str) -> str:
    rest = text.partition("&" + name + "=")[2][:9]
    return rest[: len(rest) - len(rest.lstrip("0123456789"))]


KIND = Challenge()
