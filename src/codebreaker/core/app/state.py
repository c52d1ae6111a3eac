"""Everything that the screen is drawn from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.active import ActiveGame, blank_game
from codebreaker.core.compat import Value
from codebreaker.core.game.daily import can_keep_streak
from codebreaker.core.game.game import EMPTY
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.store.settings import Settings
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Kind
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.translator import Translator

    Awaited = tuple[
        str, int, Callable[..., None]
    ]  # a channel, its ticket, and what takes the answer

BOARD = "board"
NEWCOMER_GAMES = 3


class Question(Value):
    """Something that covers the controls until it is answered. A subclass holds what it needs."""


GIVE_UP = Question()


class Screen(Value):
    """What the player sees, and one entry in the browser's history."""

    name: str = BOARD
    argument: str = ""  # what follows `=` in its address
    slot: str = ""  # the game on the board, or under this screen
    question: Question | None = None  # the one that waits for an answer here
    state: Value | None = None  # its feature's own. None until the feature has loaded
    typed: str = ""  # in its field, if that was refused
    failed: bool = False  # the feature could not be loaded
    scroll: int = 0  # where the player left it, and by which control
    focus: str = ""


class Job(Value):
    """A pass over many games, which the shell feeds in batches."""

    name: str  # rebuild, export, import or erase
    done: int = 0
    total: int = 0


class Trouble(Value):
    """What could not be read or kept."""

    storage: str = "ok"  # or blocked, or full
    problems: tuple[str, ...] = ()  # until they are dismissed
    damaged_games: int = 0


class State(Value):
    t: Translator
    languages: dict[str, str]  # their own names, by tag
    chunks: dict[str, list[str]]  # by part of the build, the chunks of code that it needs
    unloaded: tuple[str, ...] = ()  # the chunks, and their words, that have yet to be fetched
    translators: tuple[Translator, ...] = ()  # the languages loaded besides `t`
    browser_language: str = ""
    settings: Settings = Settings()
    address: str = ""
    saves_files: bool = True
    shows_file: bool = False  # as text, since the browser would not save it
    is_visible: bool = True
    moment: str = ""
    to_midnight: int = 0  # seconds

    active: ActiveGame = ActiveGame(game=blank_game(CLASSIC))
    is_opening: bool = True  # another game is on its way to the board
    last_slot: Slot | None = None  # the slot that a new visit would open
    running_since: int | None = None  # on the shell's monotonic clock

    screen: Screen = Screen()
    trail: tuple[Screen, ...] = ()  # the screens that Back leads through, the nearest last
    notice: str = ""
    second_tap: str | None = None  # the action that a double tap may add; None allows any

    summary: Summary = NO_GAMES
    yesterdays: Game | None = None  # its saved daily, which may run on past midnight
    job: Job | None = None
    trouble: Trouble = Trouble()
    awaited: tuple[Awaited, ...] = ()
    tickets: int = 0

    @property
    def game(self) -> Game:
        return self.active.game

    @property
    def kind(self) -> Kind:
        return kind_of(self.active.game)

    @property
    def today(self) -> str:
        return self.moment[:10]

    @property
    def is_on_board(self) -> bool:
        return self.screen.name == BOARD

    @property
    def shows_board(self) -> bool:
        return self.is_on_board and self.is_visible

    @property
    def takes_input(self) -> bool:
        is_covered = self.screen.name != BOARD or self.screen.question or self.is_opening
        return not is_covered and self.active.game.status == "playing"

    @property
    def allows_help(self) -> bool:
        return self.kind.allows_help(self.active.game, self.moment)

    @property
    def explains_pegs(self) -> bool:
        return self.settings.explain or self.summary.played < NEWCOMER_GAMES

    @property
    def has_played_today(self) -> bool:
        today = self.today
        return bool(today) and (self.summary.has_result(today) or self.summary.erased_day == today)

    @property
    def streaks(self) -> tuple[int, int]:
        """The current and the best. Yesterday breaks none while its game can still be won."""
        game = self.yesterdays
        is_open = game and can_keep_streak(game, self.moment)
        return self.summary.streaks(self.today, game.day if game and is_open else "")

    @property
    def has_new_daily(self) -> bool:
        """Whether the daily on the board is another day's, while today's is still to play."""
        day = self.active.game.day
        return bool(day) and day != self.today and not self.has_played_today

    @property
    def row_warning(self) -> str:
        return phrases.row_warning(self.t, self.active.game) if self.takes_input else ""

    @property
    def contradicted_rows(self) -> list[int] | None:
        """What the row check shows, or None when it shows nothing."""
        game = self.active.game
        if not (self.settings.row_check and game.guesses and EMPTY not in game.draft):
            return None
        is_offered = self.allows_help and self.takes_input and not self.kind.has_own_play
        return game.rows_against(game.draft) if is_offered else None
