"""One game. It holds only inputs: pegs, counter, status and score are derived."""

from __future__ import annotations

from codebreaker.core.compat import Value, remember
from codebreaker.core.game.notes import NO_NOTES, Notes
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.board import Feedback, Row, feedback
from codebreaker.core.rules.codesets import remaining
from codebreaker.core.rules.modes import DAILY, DODGER, Mode

EMPTY = "."
MAX_SECONDS = 10**9
ID_DIGITS = 12  # of an event's 32 random ones. The others are for the secret


class Details(Value):
    """What a kind of game keeps in a game besides its rows. It is stored as the field `note`."""

    text: str = ""  # as it was stored, until its kind has read it

    def note(self, game: Game) -> str:
        return self.text

    def outlives(self, game: Game) -> bool:
        """Whether a backup carries the save even once its game is over."""
        return False

    def joined(self, other: Details) -> Details:
        """With whatever a backup's copy adds; else these very details."""
        return self


class Help(Value):
    """What the player has been told. Any of it makes a game assisted."""

    since: int = 0  # the first guess, from 1, that was made after help; 0 with no help
    hinted: tuple[int, ...] = ()  # the guesses, from 1, that a hint gave
    guess: str = ""  # the one offered for this turn
    clues: tuple[str, ...] = ()  # the records of those told so far
    shown: int = 0  # which of them is on show, from 1
    is_revealed: bool = False


class Game(Value):
    id: str
    slot: Slot
    mode: Mode
    secret: str  # empty if only the player knows it
    guesses: tuple[str, ...] = ()
    answers: tuple[Feedback, ...] = ()  # the pegs as the player gave them, when there is no secret
    details: Details = Details()
    help: Help = Help()

    draft: str = ""  # the unfinished row, such as "1.3."
    notes: Notes = NO_NOTES
    past: tuple[str, ...] = ()  # this turn's steps to undo, the latest last
    future: tuple[str, ...] = ()  # and those to redo

    elapsed: int = 0  # milliseconds
    started: bool = False
    paused: bool = False
    finished: str = ""  # the moment when it was won, lost or given up
    recorded: bool = False  # the history has it, or never will
    late: bool = False  # a daily that was not played on its day
    duplicate: bool = False  # its date or challenge had a result already, which stands

    @property
    def day(self) -> str:
        """A daily's date."""
        return self.slot.name if self.mode is DAILY else ""

    @property
    def assisted(self) -> bool:
        return self.help.since > 0

    @property
    def won(self) -> bool:
        return bool(self.guesses) and self.guesses[-1] == self.secret

    @property
    def status(self) -> str:
        if self.finished:
            return "won" if self.won else "lost"
        return "paused" if self.paused else "playing"

    @property
    def is_blank(self) -> bool:
        """Whether it looks just like a new game."""
        return not (self.guesses or self.draft.strip(EMPTY) or self.paused or self.finished)

    @property
    def seconds(self) -> int:
        return self.elapsed // 1000

    @property
    def score(self) -> int:
        return self.mode.score(len(self.guesses), self.seconds) if self.won else 0

    @property
    def rank(self) -> str | None:
        return None if self.assisted else self.mode.rank(self.score)

    @property
    def has_accuracy(self) -> bool:
        """A game that was given up has none, or stopping after one good guess would be perfect."""
        return (self.won or not self.guesses_left) and not self.assisted and self.mode != DODGER

    @property
    def guesses_left(self) -> int:
        return self.mode.guesses - len(self.guesses)

    @property
    def rows(self) -> tuple[Row, ...]:
        if self.secret:
            return _rows(self.secret, self.guesses)
        return tuple(zip(self.guesses, self.answers))

    @property
    def remaining(self) -> int:
        return remaining(self.mode.board, self.rows)

    @property
    def repeated_symbol(self) -> str:
        """A symbol that the unfinished row holds twice, on a board that forbids it."""
        is_free = self.mode.board.repeats or self.mode.any_guess
        placed = "" if is_free else self.draft.replace(EMPTY, "")
        return "".join([symbol for symbol in placed if placed.count(symbol) > 1][:1])

    def rows_against(self, code: str) -> list[int]:
        """The indices of the rows that rule `code` out as the secret."""
        return [i for i, (guess, pegs) in enumerate(self.rows) if feedback(code, guess) != pegs]

    def with_draft(self, draft: str) -> Game:
        """The first symbol placed starts the clock."""
        return self.replace(draft=draft, started=self.started or bool(draft.strip(EMPTY)))

    def with_help(self) -> Game:
        return self.replace(help=self.help.replace(since=self.help.since or len(self.guesses) + 1))

    def cleared(self) -> Game:
        """With an empty row, and nothing to undo."""
        return self.replace(draft=EMPTY * self.mode.board.cells, past=(), future=())

    def checked(self, moment: str) -> Game:
        """The game after its full row has been played."""
        guesses = self.guesses + (self.draft,)
        is_over = self.draft == self.secret or len(guesses) == self.mode.guesses
        hinted = self.help.hinted + (len(guesses),) * (self.draft == self.help.guess)
        return self.cleared().replace(
            guesses=guesses,
            help=self.help.replace(hinted=hinted, guess="", shown=0),
            finished=moment if is_over else "",
        )


def begin_game(slot: Slot, mode: Mode, secret: str, random: str) -> Game:
    draft = EMPTY * mode.board.cells
    return Game(id=random[:ID_DIGITS], slot=slot, mode=mode, secret=secret, draft=draft)


@remember(32)
def _rows(secret: str, guesses: tuple[str, ...]) -> tuple[Row, ...]:
    return tuple([(guess, feedback(secret, guess)) for guess in guesses])


def could_be_played(mode: Mode, secret: str, guesses: tuple[str, ...]) -> bool:
    """Whether they are codes, within the limit, and stop at a win."""
    are_codes = len(guesses) <= mode.guesses and all(map(mode.board.is_code, guesses))
    return are_codes and secret not in guesses[:-1]


def is_row(mode: Mode, text: object) -> bool:
    """Whether each cell has a symbol or is empty, whatever the rules say of that."""
    board = mode.board
    return (
        isinstance(text, str) and len(text) == board.cells and not text.strip(board.digits + EMPTY)
    )


def random_secret(mode: Mode, random: str) -> str:
    """The remainder of 80 random bits is uneven by less than one part in 10^18."""
    return mode.board.code_at(int(random[ID_DIGITS:], 16) % mode.board.size)
