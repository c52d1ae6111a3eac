"""The interface of a kind of game. Its defaults are those of free play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.game import EMPTY, ID_DIGITS, begin_game
from codebreaker.core.game.slots import FREE_PLAY, NoSuchGameError, Slot
from codebreaker.core.rules.board import parse_shape
from codebreaker.core.rules.modes import CUSTOM, DAILY, DODGER, mode_for

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.results import Result
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


def playable_mode(name: str) -> Mode:
    """The mode of a board's name. Raises NoSuchGameError."""
    mode = mode_for(name)
    if mode is None or mode in (DAILY, DODGER):
        raise NoSuchGameError("board" if parse_shape(name) else "name")
    return mode


class Ending(Value):
    """What the result card knows besides the finished game."""

    streak: int
    to_midnight: int  # seconds
    has_new_daily: bool  # the game is another day's daily, and today's is still to play
    mode_name: str


class ResultButton(Value):
    action: str
    label: str
    test_id: str
    is_next_game: bool = False  # it is then the main button after a win
    is_wide: bool = True


class Kind:
    name = ""
    has_own_play = False  # its feature's `Play` opens, checks and draws it, in the page's place
    has_notes = True
    is_timed = True
    is_recorded = True  # in the history and the statistics
    is_backed_up = True  # while it is in progress
    is_erased_with_history = False  # its saves hold rows of recorded games
    has_best_scores = False
    has_one_result = False  # a slot is played once, and then shows how that ended
    is_shared = True  # from its result card
    is_shared_as_challenge = True
    has_luck = True  # its secret is drawn before the first guess
    has_one_slot = False  # which has no name; else each board has one

    # Slots

    def slot_named(self, name: str) -> Slot:
        """The slot that a stored name means. Raises NoSuchGameError."""
        if self.has_one_slot and name:
            raise NoSuchGameError("name")
        return Slot(self.name, "" if self.has_one_slot else playable_mode(name).key)

    def slot_at(self, argument: str, today: str) -> Slot:
        """The slot that an address means, by what follows its `=`. Raises NoSuchGameError."""
        return self.slot_named(argument)

    def slot_for_stray(self, new: Game, link: str) -> Slot | None:
        """Where a link leads instead, if nothing was ever played in its own slot."""
        return None

    def slots_to_try(self, slot: Slot, moment: str) -> list[Slot]:
        """The slots that opening this one may lead to. `choose` picks among them."""
        return [slot]

    def choose(self, saved: list[Game | None], moment: str, link: str) -> int:
        """The index of the slot to open, given the saved game of each."""
        return 0

    def last_slot(self, game: Game, moment: str) -> Slot:
        """The slot for a reload to open."""
        return game.slot

    def next_slot(self, game: Game) -> Slot | None:
        """Where a new code is to be had: in the game's own slot, in another, or nowhere."""
        return game.slot

    # Playing

    def new_game(self, slot: Slot, random: str) -> Game:
        mode = playable_mode(slot.name)
        # The remainder of 80 random bits is uneven by less than one part in 10^18.
        secret = mode.board.code_at(int(random[ID_DIGITS:], 16) % mode.board.size)
        return begin_game(slot, mode, secret, random)

    def game_in(self, slot: Slot, link: str, random: str) -> Game | None:
        """For a kind with its own play: the game that a link brings to a slot with no save."""
        return None

    def with_link(self, game: Game, link: str) -> Game:
        """The game with what else its address says. Raises NoSuchGameError.

        It is saved, unless it is the very same game.
        """
        return game

    def result_in(self, finished: Game, new: Game, link: str) -> Game | None:
        """A game of the history as the result of a new game's slot, if it is that."""
        return finished if finished.slot == new.slot else None

    def begin(self, game: Game, moment: str) -> Game:
        """The game once its first symbol has been placed."""
        return game

    def is_over(self, game: Game) -> bool:
        """A finished game may be only one turn of something longer."""
        return bool(game.finished)

    def is_begun(self, game: Game) -> bool:
        """Whether an unfinished game holds anything that the player would miss."""
        return bool(game.guesses or game.draft.strip(EMPTY) or not game.notes.is_empty)

    def needs_full_row(self, game: Game) -> bool:
        """For Check to do anything."""
        return True

    def answer(self, game: Game, moment: str) -> Game:
        """The game once its full row has been checked."""
        return game.checked(moment)

    def give_up(self, game: Game, moment: str) -> Game:
        return game.cleared().replace(finished=moment, paused=False)

    def friends(self, game: Game) -> tuple[Result, ...]:
        """Other people's results on the same secret."""
        return ()

    def with_friends(self, game: Game, results: tuple[Result, ...]) -> Game:
        return game

    def friend(self, game: Game) -> Result | None:
        """The one to set beside the game once it is over: that of the link opened last."""
        return (self.friends(game) or (None,))[-1]

    def is_sent(self, game: Game) -> bool:
        """Whether its code went to friends from here, so that their results are replies."""
        return False

    def has_clock(self, game: Game) -> bool:
        return self.is_timed

    def allows_help(self, game: Game, moment: str) -> bool:
        return True

    def has_result(self, game: Game, summary: Summary) -> bool | None:
        """Whether the history has a result for the game's slot; None if only a scan can tell."""
        return False

    # Storing

    def dump_note(self, game: Game) -> str:
        """The game's `details`, and its slot if need be, as the stored field `note`."""
        return ""

    def restore(self, game: Game, note: str) -> Game | None:
        """A stored game with its slot and its `details`; None if it makes no sense."""
        is_valid = game.secret and not note
        return game.replace(slot=Slot(self.name, game.mode.key)) if is_valid else None

    def is_paused(self, game: Game, was_paused: bool) -> bool:
        """For a restored game. One with no clock has no way to resume."""
        return was_paused and self.is_timed and not game.finished

    def former_keys(self, slot: Slot) -> list[str]:
        """The names under which version 1 may have saved the slot's game."""
        return []

    # Wording

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        """The test ids of the menus' buttons under which the game lies."""
        return ("open-play", "open-boards")

    def label(self, t: Translator, game: Game) -> str:
        """What follows the mode's name in the game's title."""
        return ""

    def greeting(self, t: Translator, game: Game) -> str:
        """The heading on a board with no rows."""
        return t("Break the secret code")

    def result_figures(self, t: Translator, game: Game, ending: Ending) -> list[tuple[str, str]]:
        """Names and values for the result card, under the score."""
        return []

    def result_buttons(self, t: Translator, game: Game, ending: Ending) -> list[ResultButton]:
        """The ways on from the result card, after Review and Share."""
        label = t("New code")
        return [ResultButton(action="new", label=label, test_id="new-game", is_next_game=True)]


class FreePlay(Kind):
    """The player's own games: a random secret, and one saved game for each board."""

    name = FREE_PLAY
    has_best_scores = True

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        is_custom = game.mode.name == CUSTOM
        return ("open-play", "open-boards" if is_custom else "mode-" + game.mode.key)
