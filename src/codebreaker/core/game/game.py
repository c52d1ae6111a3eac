"""One game. It holds only inputs: pegs, counter, status and score are derived."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, remember
from codebreaker.core.game.notes import NO_NOTES, Notes
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import candidates, remaining
from codebreaker.core.rules.modes import DODGER

if TYPE_CHECKING:
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.rules.board import Feedback, Row
    from codebreaker.core.rules.modes import Mode

EMPTY = "."
MAX_SECONDS = 10**9
ID_DIGITS = 12  # of an event's 32 random ones. The others are for the secret


class Game(Value):
    id: str
    slot: Slot
    mode: Mode
    secret: str  # empty if only the player knows it
    guesses: tuple[str, ...] = ()
    answers: tuple[Feedback, ...] = ()  # the pegs as the player gave them, when there is no secret
    day: str = ""  # for a daily
    late: bool = False  # a daily that was not played on its day
    duplicate: bool = False  # its date or challenge had a result already, which stands
    details: Value | None = None  # whatever else its kind keeps, in a class of its own
    draft: str = ""  # the unfinished row, such as "1.3."
    notes: Notes = NO_NOTES
    past: tuple[str, ...] = ()  # this turn's steps to undo, the latest last
    future: tuple[str, ...] = ()  # and those to redo
    clues: tuple[str, ...] = ()  # the records of those told so far
    shown_clue: int = 0  # which of them is on show, from 1
    is_clue_revealed: bool = False
    hint: str = ""  # the guess offered for this turn
    hinted: tuple[int, ...] = ()  # the guesses, from 1, that a hint gave
    elapsed: int = 0  # milliseconds
    started: bool = False
    paused: bool = False
    helped_from: int = 0  # the first guess, from 1, that was made after help; 0 with no help
    finished: str = ""  # the moment when it was won, lost or given up

    @property
    def assisted(self) -> bool:
        return self.helped_from > 0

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

    def candidates_before(self, turn: int) -> int:
        return candidates(self.mode.board, self.rows[:turn])

    def rows_against(self, code: str) -> list[int]:
        """The indices of the rows that rule `code` out as the secret."""
        return [i for i, (guess, pegs) in enumerate(self.rows) if feedback(code, guess) != pegs]

    def with_draft(self, draft: str) -> Game:
        """The first symbol placed starts the clock."""
        return self.replace(draft=draft, started=self.started or bool(draft.strip(EMPTY)))

    def with_help(self) -> Game:
        return self.replace(helped_from=self.helped_from or len(self.guesses) + 1)

    def cleared(self) -> Game:
        """With an empty row, and nothing to undo."""
        return self.replace(draft=EMPTY * self.mode.board.cells, past=(), future=())

    def checked(self, moment: str) -> Game:
        """The game after its full row has been played."""
        guesses = self.guesses + (self.draft,)
        is_over = self.draft == self.secret or len(guesses) == self.mode.guesses
        return self.cleared().replace(
            guesses=guesses,
            shown_clue=0,
            hint="",
            hinted=self.hinted + (len(guesses),) * (self.draft == self.hint),
            finished=moment if is_over else "",
        )


def begin_game(slot: Slot, mode: Mode, secret: str, random: str) -> Game:
    draft = EMPTY * mode.board.cells
    return Game(id=random[:ID_DIGITS], slot=slot, mode=mode, secret=secret, draft=draft)


@remember(32)
def _rows(secret: str, guesses: tuple[str, ...]) -> tuple[Row, ...]:
    if not guesses:
        return ()
    return _rows(secret, guesses[:-1]) + ((guesses[-1], feedback(secret, guesses[-1])),)


def is_row(mode: Mode, text: object) -> bool:
    """Whether each cell has a symbol or is empty, whatever the rules say of that."""
    board = mode.board
    return (
        isinstance(text, str) and len(text) == board.cells and not text.strip(board.digits + EMPTY)
    )
