"""What the history adds up to: statistics, best scores and daily results.

It is built a few games at a time and in any order, so nothing ever needs the whole history at once.
"""

from typing import TypeAlias

from codebreaker.core.compat import Value, remember
from codebreaker.core.game import days
from codebreaker.core.game.days import Months
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, Slot
from codebreaker.core.rules.modes import DAILY, PAR, Mode

Entry: TypeAlias = tuple[str, Game]  # a finished game, behind a text that sorts in finishing order
Best: TypeAlias = tuple[
    int, str, str, int, int, str
]  # score, order, id, guesses, seconds, finished
BEST_SCORES = 10


class Statistics(Value):
    """One mode's part of the summary."""

    wins: list[int]  # games won on guess 1, 2, 3…
    losses: int = 0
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
    helped: Months  # those on time that were played with help
    lost_after: Months  # the guesses of those that were lost
    challenges: list[str]  # the names of the other slots that have a result, in order
    played: int = 0
    erased_day: str = ""  # a date whose daily was played before the history was erased
    checksum: int = 0  # the shell's, of the records that it was built from

    def has_result(self, slot: Slot) -> bool:
        if slot.kind != DAILY.name:
            return slot.name in self.challenges
        return self.result_on(slot.name) != days.UNPLAYED

    def result_on(self, day: str) -> str:
        """The mark of a date's one result."""
        result = days.result_on(self.on_time, day)
        return days.result_on(self.late, day) if result == days.UNPLAYED else result

    def against_par(self, dates: list[str]) -> list[int]:
        """Guesses less par, for each of the dailies that was played on its day without help."""
        scores = []
        for day in dates:
            result = days.result_on(self.on_time, day)
            if result not in (days.UNPLAYED, days.result_on(self.helped, day)):
                guesses = DAILY.guesses + 1 if result == days.LOST else days.guesses_of(result)
                scores.append(guesses - PAR)
        return scores

    def statistics(self, mode: Mode) -> Statistics:
        """Dailies count by date, since a date has one result however often it was played."""
        if mode is not DAILY:
            return self.modes.get(mode.key) or Statistics(wins=[0] * mode.guesses, best=[])
        marks = "".join(self.on_time.values())
        for month, late in self.late.items():
            on_time = self.on_time.get(month, days.UNPLAYED * len(late))
            marks += "".join([b for a, b in zip(on_time, late) if a == days.UNPLAYED])
        wins = [marks.count(days.mark_for(n + 1)) for n in range(mode.guesses)]
        return Statistics(wins=wins, losses=marks.count(days.LOST), best=[])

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


NO_GAMES = Summary(modes={}, on_time={}, late={}, helped={}, lost_after={}, challenges=[])


def including(summary: Summary, entries: list[Entry]) -> Summary:
    modes, on_time, late = dict(summary.modes), dict(summary.on_time), dict(summary.late)
    helped, lost_after = dict(summary.helped), dict(summary.lost_after)
    for key in {game.mode.key for _, game in entries}:
        own = [entry for entry in entries if entry[1].mode.key == key]
        empty = Statistics(wins=[0] * own[0][1].mode.guesses, best=[])
        modes[key] = _including(modes.get(key, empty), own)
    for _, game in entries:
        if game.day and not game.duplicate:
            days.mark(late if game.late else on_time, game)
            if game.assisted and not game.late:
                days.mark(helped, game)
            if not game.won:
                days.set_result(lost_after, game.day, days.mark_for(len(game.guesses)))
    codes = {game.slot.name for _, game in entries if game.slot.kind not in (FREE_PLAY, DAILY.name)}
    codes -= {""}
    return summary.replace(
        modes=modes,
        on_time=on_time,
        late=late,
        helped=helped,
        lost_after=lost_after,
        challenges=sorted(codes | set(summary.challenges)) if codes else summary.challenges,
        played=summary.played + len(entries),
    )


def _including(old: Statistics, entries: list[Entry]) -> Statistics:
    wins, losses, best = list(old.wins), old.losses, list(old.best)
    to_beat = best[-1][0] if len(best) == BEST_SCORES else 1
    for order, game in entries:
        score = game.score
        if game.won:
            wins[len(game.guesses) - 1] += 1
        else:
            losses += 1
        if score >= to_beat and game.slot.kind == FREE_PLAY and not game.assisted:
            best.append((score, order, game.id, len(game.guesses), game.seconds, game.finished))
    return Statistics(wins=wins, losses=losses, best=_ranked(best))


def _ranked(best: list[Best]) -> list[Best]:
    # Keys come first because MicroPython's sort calls a key function on every comparison.
    keyed = sorted((-one[0], one[1], one[2], place) for place, one in enumerate(best))
    return [best[key[-1]] for key in keyed[:BEST_SCORES]]
