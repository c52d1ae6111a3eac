"""A friend's secret: one game and one result for each code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.game.free_play import playable_mode
from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.rules.challenge import challenge_code, parse_challenge

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator

LONGEST_TEXT = 2000  # room for a whole shared message


@remember(2)
def _named(text: str) -> tuple[Mode, str]:
    found = parse_challenge(text) if len(text) <= LONGEST_TEXT else None
    mode = playable_mode(found[0]) if found else None
    if not (found and mode and found[1] < mode.board.size):
        raise NoSuchGameError("challenge")
    return mode, mode.board.code_at(found[1])


class Challenge(Kind):
    name = "challenge"
    has_one_result = True

    def slot_named(self, name: str) -> Slot:
        mode, secret = _named(name)
        return Slot(self.name, challenge_code(mode.board, secret))

    def slot_of(self, game: Game) -> Slot:
        return Slot(self.name, challenge_code(game.mode.board, game.secret))

    def new_game(self, slot: Slot, random: str) -> Game:
        mode, secret = _named(slot.name)
        return self.begin(mode, secret, random)

    def label(self, t: Translator, game: Game) -> str:
        return t("Challenge")

    def greeting(self, t: Translator, game: Game) -> str:
        if game.note.startswith("won"):
            guesses = int(game.note.split(" ")[1])
            return t.plural("Your friend took {n} guess", "Your friend took {n} guesses", guesses)
        return t("Your friend did not break it") if game.note else t("A challenge")

    def has_result(self, game: Game, summary: Summary) -> bool | None:
        # Version 1's summary listed none, so its silence proves nothing.
        return self.has_one_result and (self.slot_of(game).name in summary.challenges or None)

    def note_from(self, text: str) -> str:
        """The sender's result, as `won 4 70` or `lost 10 312`, from a link or a whole message."""
        for outcome in ("won", "lost"):
            guesses, seconds = _number_after(text, outcome), _number_after(text, "seconds")
            if guesses and seconds and 0 < int(guesses) <= _named(text)[0].guesses:
                return f"{outcome} {int(guesses)} {int(seconds)}"
        return ""

    def is_sound(self, game: Game) -> bool:
        parts = game.note.split(" ")
        has_result = len(parts) == 3 and all(n and not n.strip("0123456789") for n in parts[1:])
        return bool(game.secret) and (has_result or not game.note)


def _number_after(text: str, name: str) -> str:
    rest = text.partition("&" + name + "=")[2][:9]
    return rest[: len(rest) - len(rest.lstrip("0123456789"))]


KIND = Challenge()
