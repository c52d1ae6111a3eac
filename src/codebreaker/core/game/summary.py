"""What the history adds up to: statistics, best scores and daily results.

It is built a few games at a time and in any order, so nothing ever needs the whole history at once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, remember
from codebreaker.core.game import dailies

if TYPE_CHECKING:
    from codebreaker.core.game.dailies import Months
    from codebreaker.core.game.game import Game

    Entry = tuple[str, Game]  # a finished game, behind a text that sorts in finishing order
    Best = tuple[int, str, str, int, int, str]  # score, order, id, guesses, seconds, finished


class Statistics(Value):
    """One mode's part of the summary."""

    wins: list[int]  # games won on guess 1, 2, 3…
    losses: int = 0
    win_seconds: int = 0
    recent: list[tuple[str, int]]  # (order, score), oldest first
    best: list[Best]

    @property
    def won(self) -> int:
        return sum(self.wins)

    @property
    def played(self) -> int:
        return self.won + self.losses


class Summary(Value):
    modes: dict[str, Statistics]  # by the mode's key, for those that have been played
    on_time: Months
    late: Months
    challenges: list[str]  # the codes of those that have a result, in order
    played: int = 0
    erased_day: str = ""  # a date whose daily was played before the history was erased
    checksum: int = 0  # the shell's, of the records that it was built from

    def has_result(self, day: str) -> bool:
        results = dailies.result_on(self.on_time, day) + dailies.result_on(self.late, day)
        return results != dailies.UNPLAYED * 2

    def best_of(self, game: Game) -> Best | None:
        """The best score on the game's board."""
        statistics = self.modes.get(game.mode.key)
        return statistics.best[0] if statistics and statistics.best else None

    def streak_of(self, game: Game) -> int:
        """The days in a row up to a daily's own date; 0 for any other game."""
        return self.streaks(game.day)[0] if game.day and not (game.late or game.duplicate) else 0

    def streaks(self, today: str, open_day: str = "") -> tuple[int, int]:
        return _streaks(self, today, open_day)


@remember(2)
def _streaks(summary: Summary, today: str, open_day: str) -> tuple[int, int]:
    return dailies.streaks(summary.on_time, today, open_day)


NO_GAMES = Summary(modes={}, on_time={}, late={}, challenges=[])
