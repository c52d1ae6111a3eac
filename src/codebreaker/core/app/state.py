"""Everything that the screen is drawn from."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from codebreaker.core.compat import Value
from codebreaker.core.game.days import can_keep_streak
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import HOME_SLOT, Slot
from codebreaker.core.game.summary import NO_GAMES, Summary
from codebreaker.core.html import NOTHING, Html
from codebreaker.core.rules.modes import CLASSIC, DAILY
from codebreaker.core.store.settings import Settings
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator

Awaited: TypeAlias = tuple[str, int, Callable[..., None]]  # a channel, a ticket, a taker
BOARD = "board"
NEWCOMER_GAMES = 3


class Advice(Value):
    """What is said about this turn. A feature's subclass holds its own state, and draws it."""

    rows: tuple[int, ...] = ()  # the indices of the rows to light up
    cells: tuple[tuple[int, ...], ...] = ()  # for each of them, the cells to outline, with its pegs
    verdicts: tuple[tuple[str, str], ...] = ()  # to mark each row with, and their names

    def draw(self, state: State) -> Html:
        return NOTHING


class ActiveGame(Value):
    """The game on the board, with all that belongs to its present turn."""

    game: Game
    stored_elapsed: int = 0
    opened_blank: bool = False  # so input that came before it was drawn was meant for it

    cursor: int | None = None  # the cell chosen for the next symbol
    shows_notes: bool = False  # in the dock, where they have no column of their own
    square: tuple[int, str] = (1, "1")  # the place and symbol in the notes that Tab reaches
    recalled: int | None = None  # the row last copied
    own_row: str = ""  # the unfinished row before the first of a run of copies
    has_just_paused: bool = False  # so that Back goes on
    has_typed_in_pause: bool = False
    is_fresh: bool = False  # its last row was checked before the player's eyes
    thinking: str = ""  # who is waiting for the coach
    advice: Advice | None = None  # the kind's own
    help: Advice | None = None  # the hint in the dock, which stands in front of that
    shared: str = ""
    is_day_done: bool = False  # the puzzle of the day is over too
    ended_at: int | None = None  # on the monotonic clock, if it ended before the player's eyes

    def with_game(self, game: Game) -> ActiveGame:
        """A new turn, or another game, leaves nothing of the old one behind."""
        old = self.game
        if (old.id, old.guesses, old.finished) == (game.id, game.guesses, game.finished):
            return self.replace(game=game)
        if old.id != game.id:
            return ActiveGame(game=game, stored_elapsed=game.elapsed, opened_blank=game.is_blank)
        return ActiveGame(
            game=game,
            stored_elapsed=self.stored_elapsed,
            opened_blank=self.opened_blank,
            shows_notes=self.shows_notes,
            square=self.square,
            is_fresh=len(game.guesses) > len(old.guesses),
        )


class Question(Value):
    """Something that covers the controls until it is answered. A subclass holds what it needs."""


GIVE_UP = Question()


class Screen(Value):
    """What the player sees, and one entry in the browser's history."""

    name: str = BOARD
    argument: str = ""  # what follows `=` in its address
    slot: str = ""  # the game on the board, or under this screen
    question: Question | None = None  # the one that waits for an answer here
    is_layer: bool = False  # the entry of the dock or the pause sheet, for Back to close them
    state: Value | None = None  # its feature's own, once that has read what it needs
    typed: str = ""  # in its field, if that was refused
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
    t: Translator  # the language in use
    translators: dict[str, Translator]  # by tag
    browser_language: str = DEFAULT_LANGUAGE
    settings: Settings = Settings()
    address: str = ""
    saves_files: bool = True
    vibrates: bool = False
    is_wide: bool = False
    shows_file: bool = False  # as text, since the browser would not save it
    is_visible: bool = True
    moment: str = ""
    to_midnight: int = 0  # seconds

    active: ActiveGame = ActiveGame(
        game=begin_game(HOME_SLOT, CLASSIC, "", "")
    )  # until one is read
    is_opening: bool = True  # another game is on its way to the board
    place: str = ""  # the slot that a new visit would open
    home_from: str = ""  # from this date it opens Home, unless that game is in progress
    acted_on: str = ""  # the date when the player last did anything here
    has_had_lesson: bool = False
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
    def today(self) -> str:
        return self.moment[:10]

    @property
    def is_on_board(self) -> bool:
        return self.screen.name == BOARD

    @property
    def takes_input(self) -> bool:
        is_covered = self.screen.name != BOARD or self.screen.question or self.is_opening
        return not is_covered and self.active.game.status == "playing"

    @property
    def explains_pegs(self) -> bool:
        is_new = self.summary.played < NEWCOMER_GAMES and "explain" not in self.settings.chosen
        return self.settings.explain or is_new

    @property
    def is_docked(self) -> bool:
        """Whether the player has opened a hint, or the notes over the board."""
        has_notes = self.active.shows_notes and not self.is_wide and not self.game.finished
        return has_notes or self.active.help is not None

    @property
    def has_played_today(self) -> bool:
        today = self.today
        return bool(today) and (
            self.summary.has_result(Slot(DAILY.name, today)) or self.summary.erased_day == today
        )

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

    def has_turned_from(self, old: State) -> bool:
        """Whether the board has just come into sight, or gone out of it."""
        is_opened = old.is_opening or self.game.slot != old.game.slot
        return is_opened or (self.is_on_board, self.is_visible) != (old.is_on_board, old.is_visible)

    def apply(self, settings: Settings) -> None:
        tag = settings.language if settings.language in self.translators else self.browser_language
        self.settings, self.t = settings, self.translators[tag]
