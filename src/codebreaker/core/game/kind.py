"""What every kind of game answers for itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import OWN, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator

ID_DIGITS = 12  # of an event's random ones. The other 80 bits are for the secret


class Kind:
    name = ""
    feature = ""  # the feature that starts, checks and draws such a game, if the page cannot
    has_upkeep = False  # that feature's `keep_up(step)` runs after every event
    is_timed = True
    is_recorded = True  # in the history and the statistics
    is_backed_up = True  # while it is in progress
    has_best_scores = False
    has_one_result = False  # a slot is played once, and then shows how that ended
    is_shared_as_challenge = True

    def slot_named(self, name: str) -> Slot:
        """The slot that a stored name means. Raises NoSuchGameError."""
        raise NotImplementedError

    def slot_at(self, argument: str, today: str) -> Slot:
        """The slot that an address means, by what follows its `=`. Raises NoSuchGameError."""
        return self.slot_named(argument)

    def note_from(self, argument: str) -> str:
        """What else the address says, for the game's `note`."""
        return ""

    def slot_of(self, game: Game) -> Slot:
        raise NotImplementedError

    def new_game(self, slot: Slot, random: str) -> Game:
        raise NotImplementedError

    def label(self, t: Translator, game: Game) -> str:
        """What follows the mode's name in the game's title."""
        return ""

    def greeting(self, t: Translator, game: Game) -> str:
        """The heading on a board with no rows."""
        return t("Break the secret code")

    def home(self, game: Game) -> Slot | None:
        """Where a new code is to be had: in the game's own slot, in another, or nowhere."""
        return Slot(OWN, game.mode.key)

    def allows_help(self, game: Game, moment: str) -> bool:
        return True

    def is_late(self, game: Game, moment: str) -> bool:
        """Whether a move at that moment is out of time."""
        return False

    def is_sound(self, game: Game) -> bool:
        """Whether a stored game makes sense for this kind."""
        return bool(game.secret) and not game.note

    def candidates(self, slot: Slot, moment: str) -> list[Slot]:
        """The slots that opening this one may lead to: the first, unless `choose` says not."""
        return [slot]

    def choose(self, saved: list[Game | None], moment: str) -> int:
        """Which of the candidates to open, given their saved games."""
        return 0

    def former_keys(self, slot: Slot) -> list[str]:
        """The names under which version 1 may have saved the slot's game."""
        return []

    def place_of(self, game: Game, moment: str) -> Slot:
        """The slot for a reload to open."""
        return self.slot_of(game)

    def has_result(self, game: Game, summary: Summary) -> bool | None:
        """Whether the history has a result for the game's slot; None if only a scan can tell."""
        return False

    def begin(self, mode: Mode, secret: str, random: str) -> Game:
        return Game(id=random[:ID_DIGITS], kind=self, mode=mode, secret=secret).cleared()
