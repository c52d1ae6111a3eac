"""What the history adds up to: statistics, best scores and daily results.

It is built a few games at a time and in any order, so nothing ever needs the whole history at once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, remember
from codebreaker.core.game import dailies
from codebreaker.core.rules.modes import MODES

if TYPE_CHECKING:
    from codebreaker.core.game.dailies import Months
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.modes import Mode

    Entry = tuple[str, Game]  # a finished game, behind a text that sorts in finishing order

BEST_SCORES = 10
RECENT_SCORES = 40


class Statistics(Value):
    """One mode's part of the summary."""

    wins: list[int]  # games won on guess 1, 2, 3…
    losses: int = 0
    win_seconds: int = 0
    recent: tuple[tuple[str, int], ...] = ()  # (order, score), oldest first
    best: tuple[Entry, ...] = ()

    @property
    def won(self) -> int:
        return sum(self.wins)

    @property
    def played(self) -> int:
        return self.won + self.losses

    def including(self, entries: list[Entry]) -> Statistics:
        wins, losses, win_seconds = list(self.wins), self.losses, self.win_seconds
        recent, best = list(self.recent), list(self.best)
        to_beat = best[-1][1].score if len(best) == BEST_SCORES else 0
        oldest = recent[0][0] if len(recent) == RECENT_SCORES else ""
        for order, game in entries:
            score = game.score
            if game.won:
                wins[len(game.guesses) - 1] += 1
                win_seconds += game.seconds
            else:
                losses += 1
            if order >= oldest:
                recent.append((order, score))
            if score >= to_beat and game.counts_for_best:
                best.append((order, game))
        return Statistics(
            wins=wins,
            losses=losses,
            win_seconds=win_seconds,
            recent=tuple(sorted(recent)[-RECENT_SCORES:]),
            best=_ranked(best) if len(best) > len(self.best) else self.best,
        )


class Summary(Value):
    modes: dict[str, Statistics]
    daily_goes: Months
    past_dailies: Months
    latest_daily: Game | None = None
    # Tells whether the summary still matches the stored history. See `store.records.checksum`.
    checksum: int = 0

    @property
    def played(self) -> int:
        return sum(statistics.played for statistics in self.modes.values())

    def has_played(self, day: str) -> bool:
        return dailies.result_on(self.daily_goes, day) != dailies.UNPLAYED

    def is_personal_best(self, game: Game) -> bool:
        best = self.modes[game.mode.name].best
        return bool(best) and best[0][1].id == game.id

    def streaks(self, today: str) -> tuple[int, int]:
        return _streaks(self, today)

    def including(self, entries: list[Entry]) -> Summary:
        modes = dict(self.modes)
        for mode in MODES:
            own = [entry for entry in entries if entry[1].mode is mode]
            if own:
                modes[mode.name] = modes[mode.name].including(own)
        goes, past, latest = dict(self.daily_goes), dict(self.past_dailies), self.latest_daily
        for _, game in entries:
            if game.day:
                dailies.mark(goes if game.is_daily_go else past, game)
            if game.is_daily_go and (not latest or (game.day, game.id) > (latest.day, latest.id)):
                latest = game
        return self.replace(modes=modes, daily_goes=goes, past_dailies=past, latest_daily=latest)


def no_statistics(mode: Mode) -> Statistics:
    return Statistics(wins=[0] * mode.guesses)


def _ranked(entries: list[Entry]) -> tuple[Entry, ...]:
    # Keys come first because MicroPython's sort calls a key function on every comparison.
    keyed = sorted((-game.score, order, game.id, i) for i, (order, game) in enumerate(entries))
    return tuple(entries[key[-1]] for key in keyed[:BEST_SCORES])


@remember(2)
def _streaks(summary: Summary, today: str) -> tuple[int, int]:
    return dailies.streaks(summary.daily_goes, today)


NO_GAMES = Summary(
    modes={mode.name: no_statistics(mode) for mode in MODES}, daily_goes={}, past_dailies={}
)
