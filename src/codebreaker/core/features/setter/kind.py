"""A secret being chosen for someone else: first the unfinished row, then a challenge's code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.challenge import KIND as CHALLENGE
from codebreaker.core.game.challenge import SENT, SETTER, decode_challenge, message_in
from codebreaker.core.game.no_secret import WithoutSecret
from codebreaker.core.game.results import parse_results, results_words, with_result
from codebreaker.core.game.slots import NoSuchGameError, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.results import Result


class CoveredSecret(Value):
    code: str  # the challenge's
    is_sent: bool = False  # It then has a slot of its own, named by the code.
    replies: tuple[Result, ...] = ()


def is_code_name(name: str) -> bool:
    """A sent code's slot is named by its capital letters, and any other by its board."""
    return name[:1].isupper()


class Setter(WithoutSecret):
    name = SETTER
    has_notes = False

    def slot_named(self, name: str) -> Slot:
        if is_code_name(name):
            return Slot(self.name, CHALLENGE.slot_named(name).name)
        return super().slot_named(name)

    def game_in(self, slot: Slot, link: str, random: str) -> Game | None:
        return self.sent_game(slot.name, random) if link and is_code_name(slot.name) else None

    def sent_game(self, code: str, random: str) -> Game:
        blank = self.new_game(Slot(self.name, decode_challenge(code)[0].key), random)
        covered = CoveredSecret(code=code, is_sent=True)
        return blank.replace(slot=Slot(self.name, code), paused=True, details=covered)

    def with_link(self, game: Game, link: str) -> Game:
        covered = game.details
        if not isinstance(covered, CoveredSecret):
            return game
        message = message_in(link, covered.code)
        if not message:
            return game
        return self.with_friends(game, with_result(covered.replies, message.result))

    def friends(self, game: Game) -> tuple[Result, ...]:
        return game.details.replies if isinstance(game.details, CoveredSecret) else ()

    def with_friends(self, game: Game, results: tuple[Result, ...]) -> Game:
        assert isinstance(game.details, CoveredSecret)
        return game.replace(details=game.details.replace(replies=results))

    def is_sent(self, game: Game) -> bool:
        return isinstance(game.details, CoveredSecret) and game.details.is_sent

    def is_begun(self, game: Game) -> bool:
        return game.details is not None

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-friends",)

    def dump_note(self, game: Game) -> str:
        covered = game.details
        if not isinstance(covered, CoveredSecret):
            return ""
        return " ".join([covered.code] + results_words(covered.replies) + [SENT] * covered.is_sent)

    def restore(self, game: Game, note: str) -> Game | None:
        if game.secret or game.guesses:
            return None
        if not note:
            return game.replace(slot=Slot(self.name, game.mode.key))
        code, *words = note.split(" ")
        try:
            mode, secret, _ = decode_challenge(code)
        except NoSuchGameError:
            return None
        is_sent, replies = words[-1:] == [SENT], parse_results(words[:-1], mode, secret)
        if mode != game.mode or replies is None:
            return None
        covered = CoveredSecret(code=code, is_sent=is_sent, replies=replies)
        return game.replace(slot=Slot(self.name, code if is_sent else mode.key), details=covered)

    def is_paused(self, game: Game, was_paused: bool) -> bool:
        return game.details is not None


KIND = Setter()
