"""The one interface of a kind of game. `kinds/free_play.py` is the plainest, and the usual base."""

from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.game.game import EMPTY, Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.html import Html
from codebreaker.core.rules.modes import DODGER
from codebreaker.core.translator import Translator


class Kind:
    name = ""  # with which its slots begin
    address = ""  # the word after `#` that opens it, if any does
    is_recorded = True  # in the history and the statistics
    is_backed_up = True  # while it is in progress
    has_one_result = False  # a slot is played once, and then shows how that ended
    is_timed = True  # played against the clock, a guess at a time
    suggests_guesses = True  # as well as clues, where it allows help
    follows_other_tabs = True

    # Its games

    def slot_named(self, name: str) -> Slot:
        """The slot that a name in an address or in storage means. Raises NoSuchGameError."""
        raise NotImplementedError

    def restore(self, game: Game, note: str) -> Game | None:
        """A stored game with its slot and its `details`; None if it makes no sense."""
        raise NotImplementedError

    def is_begun(self, game: Game) -> bool:
        """Whether an unfinished game holds anything that the player would miss."""
        return bool(game.guesses or game.draft.strip(EMPTY) or not game.notes.is_empty)

    def is_over(self, game: Game) -> bool:
        """A finished game may be only one turn of something longer."""
        return bool(game.finished)

    def has_clock(self, game: Game) -> bool:
        return self.is_timed

    def can_pause(self, game: Game) -> bool:
        """A kind that cannot may use `paused` to keep keys from a game that is out of sight."""
        return self.is_timed

    def dodges(self, game: Game) -> bool:
        return game.mode == DODGER

    def has_notes(self, state: State) -> bool:
        return True

    def allows_help(self, game: Game, moment: str) -> bool:
        return True

    # Playing

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        """Bring a game to the board with `opening.show`. `link` is the address that led here."""
        raise NotImplementedError

    def check(self, step: Step) -> None:
        """Check, or Enter, in a game that is not finished."""
        raise NotImplementedError

    def give_up(self, step: Step) -> None:
        """Once the player has confirmed it."""
        raise NotImplementedError

    def go_on(self, step: Step) -> None:
        """New code, or Enter in a finished game."""
        raise NotImplementedError

    def after_event(self, step: Step, old: State) -> None:
        """Whatever must hold after any event, while its game is on the board."""

    # Showing

    def title(self, t: Translator, game: Game) -> str:
        raise NotImplementedError

    def draw(self, state: State) -> Html:
        """The whole page, from `game_screen.draw`."""
        raise NotImplementedError
