"""What the history adds up to: statistics, best scores and daily results.

It is built a few games at a time and in any order, so nothing ever needs the whole history at once.
"""

from typing import TypeAlias

from codebreaker.core.compat import Value, remember
from codebreaker.core.game import days
from codebreaker.core.game.days import Months
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, Slot
from codebreaker.core.rules.modes import DAILY

Entry: TypeAlias = tuple[str, Game]  # a finished game, behind a text that sorts in finishing order
Best: TypeAlias = tuple[
    int, str, str, int, int, str
]  # score, order, id, guesses, seconds, finished
BEST_SCORES = 10
RECENT_SCORES = 40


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
    challenges: list[str]  # the names of the other slots that have a result, in order
    played: int = 0
    erased_day: str = ""  # a date whose daily was played before the history was erased
    checksum: int = 0  # the shell's, of the records that it was built from

    def has_result(self, slot: Slot) -> bool:
        if slot.kind != DAILY.name:
            return slot.name in self.challenges
        day = slot.name
        results = days.result_on(self.on_time, day) + days.result_on(self.late, day)
        return results != days.UNPLAYED * 2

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
    return days.streaks(summary.on_time, today, open_day)


NO_GAMES = Summary(modes={}, on_time={}, late={}, challenges=[])


def including(summary: Summary, entries: list[Entry]) -> Summary:
    modes, on_time, late = dict(summary.modes), dict(summary.on_time), dict(summary.late)
    for key in {game.mode.key for _, game in entries}:
        own = [entry for entry in entries if entry[1].mode.key == key]
        empty = Statistics(wins=[0] * own[0][1].mode.guesses, recent=[], best=[])
        modes[key] = _including(modes.get(key, empty), own)
    for _, game in entries:
        if game.day and not game.duplicate:
            days.mark(late if game.late else on_time, game)
    codes = {game.slot.name for _, game in entries if game.slot.kind not in (FREE_PLAY, DAILY.name)}
    codes -= {""}
    return summary.replace(
        modes=modes,
        on_time=on_time,
        late=late,
        challenges=sorted(codes | set(summary.challenges)) if codes else summary.challenges,
        played=summary.played + len(entries),
    )


def _including(old: Statistics, entries: list[Entry]) -> Statistics:
    wins, losses, win_seconds = list(old.wins), old.losses, old.win_seconds
    recent, best = list(old.recent), list(old.best)
    to_beat = best[-1][0] if len(best) == BEST_SCORES else 1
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
        if score >= to_beat and game.slot.kind == FREE_PLAY and not game.assisted:
            best.append((score, order, game.id, len(game.guesses), game.seconds, game.finished))
    return Statistics(
        wins=wins,
        losses=losses,
        win_seconds=win_seconds,
        recent=sorted(recent)[-RECENT_SCORES:],
        best=_ranked(best),
    )


def _ranked(best: list[Best]) -> list[Best]:
    # Keys come first because MicroPython's sort calls a key function on every comparison.
    keyed = sorted((-one[0], one[1], one[2], place) for place, one in enumerate(best))
    return [best[key[-1]] for key in keyed[:BEST_SCORES]]
