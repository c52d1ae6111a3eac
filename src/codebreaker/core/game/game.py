"""One game. It holds only inputs: pegs, counter, status and score are derived."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, remember
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import candidates, remaining
from codebreaker.core.rules.modes import DAILY

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Row
    from codebreaker.core.rules.modes import Mode

EMPTY = "."
CHALLENGE = "challenge"
PAST = "past"


class Game(Value):
    id: str
    mode: Mode
    secret: str
    day: str = ""  # for a daily
    kind: str = ""  # CHALLENGE, PAST (a daily played after its day), or neither
    guesses: tuple[str, ...] = ()
    draft: str = ""  # the unfinished row, such as "1.3."
    crossed: str = ""  # symbols that the player believes absent
    elapsed: int = 0  # milliseconds
    started: bool = False
    paused: bool = False
    assisted: bool = False
    finished: str = ""  # the moment when it was won, lost or given up

    @property
    def won(self) -> bool:
        return bool(self.guesses) and self.guesses[-1] == self.secret

    @property
    def status(self) -> str:
        if self.finished:
            return "won" if self.won else "lost"
        return "paused" if self.paused else "playing"

    @property
    def seconds(self) -> int:
        return self.elapsed // 1000

    @property
    def score(self) -> int:
        return self.mode.score(len(self.guesses), self.seconds) if self.won else 0

    @property
    def guesses_left(self) -> int:
        return self.mode.guesses - len(self.guesses)

    @property
    def rows(self) -> tuple[Row, ...]:
        return _rows(self.secret, self.guesses)

    @property
    def remaining(self) -> int:
        return remaining(self.mode.board, self.rows)

    @property
    def is_daily_go(self) -> bool:
        """Whether this is the one go at a day's code, begun on that day."""
        return self.mode is DAILY and self.kind != PAST

    @property
    def counts_for_best(self) -> bool:
        return self.won and self.mode.has_best_scores and not self.assisted and not self.kind

    def candidates_before(self, turn: int) -> int:
        return candidates(self.mode.board, self.rows[:turn])

    def rows_against(self, code: str) -> list[int]:
        """The indices of the rows that rule `code` out as the secret."""
        return [i for i, (guess, pegs) in enumerate(self.rows) if feedback(code, guess) != pegs]

    def with_draft(self, draft: str) -> Game:
        """The first symbol placed starts the clock."""
        return self.replace(draft=draft, started=self.started or bool(draft.strip(EMPTY)))

    def with_cell(self, cell: int, symbol: str) -> Game:
        return self.with_draft(self.draft[:cell] + symbol + self.draft[cell + 1 :])

    def with_swap(self, one: int, other: int) -> Game:
        return self.with_cell(one, self.draft[other]).with_cell(other, self.draft[one])

    def with_mark_toggled(self, symbol: str) -> Game:
        return self.replace(crossed="".join(sorted(set(self.crossed) ^ {symbol})))

    def cleared(self) -> Game:
        return self.replace(draft=EMPTY * self.mode.board.cells)

    def checked(self, moment: str) -> Game:
        """The game after its full row has been played."""
        game = self.replace(guesses=self.guesses + (self.draft,)).cleared()
        return game.ended(moment) if game.won or not game.guesses_left else game

    def ended(self, moment: str) -> Game:
        return self.cleared().replace(finished=moment, paused=False)


@remember(32)
def _rows(secret: str, guesses: tuple[str, ...]) -> tuple[Row, ...]:
    if not guesses:
        return ()
    return _rows(secret, guesses[:-1]) + ((guesses[-1], feedback(secret, guesses[-1])),)
