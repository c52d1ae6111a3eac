"""Everything that the screen is drawn from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.game import EMPTY, Game
from codebreaker.core.game.summary import NO_GAMES, Summary
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.store.settings import Settings
from codebreaker.core.wording.translator import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from codebreaker.core.game.review import Advice, Turn
    from codebreaker.core.game.summary import Entry
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.wording.translator import Translator

HISTORY_PAGE = 20


class Job(Value):
    """A pass over many games, which the shell feeds in batches."""

    name: str  # rebuild, export, import or erase
    summary: Summary = NO_GAMES  # as built so far
    batch: tuple[Entry, ...] = ()  # sent to storage, and not yet confirmed
    done: int = 0
    total: int = 0
    kept: int = 0
    skipped: int = 0
    first_fault: tuple[int, str] = (0, "")  # which game was skipped first, and for which field


class Review(Value):
    game: Game
    turns: tuple[Turn, ...] = ()
    parent: str = ""  # the panel to go back to


def blank_game(mode: Mode) -> Game:
    """What the board shows before the stored game has been read."""
    return Game(id="", mode=mode, secret="").cleared()


class State(Value):
    languages: dict[str, Translator]
    browser_language: str = DEFAULT_LANGUAGE
    settings: Settings = Settings()
    address: str = ""
    today: str = ""
    to_midnight: int = 0  # seconds

    game: Game = blank_game(CLASSIC)
    recorded: bool = False  # the finished game has reached the history
    place: str = ""  # the slot that a reload would open
    running_since: int | None = None  # on the shell's monotonic clock
    stored_elapsed: int = 0

    cursor: int | None = None  # the cell chosen for the next symbol, or for a swap
    tool: str = ""  # swap or cross
    copied: int | None = None  # the row last copied
    replaced: str = ""  # the unfinished row that a copy took the place of
    hint: Advice | None = None
    searching: str = ""  # hint or review
    shared: str = ""
    confirming: str = ""  # give-up or erase
    notice: str = ""

    storage: str = "ok"  # or blocked, or full
    problems: tuple[str, ...] = ()  # what could not be read or kept, until it is dismissed
    damaged_games: int = 0

    panel: str = ""  # history, more, guide, settings or review
    summary: Summary = NO_GAMES
    statistics_mode: str = CLASSIC.name
    history: tuple[Entry, ...] = ()  # one page
    is_listing: bool = False  # the first page has been asked for, and has yet to come
    history_page: int = 0
    history_size: int = 0
    unfolded: str = ""  # the history item that shows its board
    job: Job | None = None
    review: Review | None = None
    month: str = ""
    side_games: tuple[Game, ...] = ()  # unfinished challenges and past dailies
    challenge_text: str = ""

    @property
    def t(self) -> Translator:
        return self.languages.get(self.settings.language) or self.languages[self.browser_language]

    @property
    def takes_input(self) -> bool:
        return self.game.status == "playing" and not self.panel and not self.confirming

    @property
    def allows_help(self) -> bool:
        return not self.game.is_daily_go

    @property
    def has_new_daily(self) -> bool:
        """Whether the daily on the board is another day's, while today's is still to play."""
        game = self.game
        return game.is_daily_go and game.day != self.today and not self.has_played_today

    @property
    def has_played_today(self) -> bool:
        return self.summary.has_played(self.today)

    @property
    def contradicted_rows(self) -> list[int] | None:
        """What the row check shows, or None when it shows nothing."""
        game = self.game
        wanted = self.settings.row_check and self.allows_help and self.takes_input
        if wanted and game.guesses and EMPTY not in game.draft:
            return game.rows_against(game.draft)
        return None
