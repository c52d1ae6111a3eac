"""Adding finished games to a summary."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game import dailies
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.summary import Statistics

if TYPE_CHECKING:
    from codebreaker.core.game.summary import Best, Entry, Summary

BEST_SCORES = 10
RECENT_SCORES = 40


def including(summary: Summary, entries: list[Entry]) -> Summary:
    modes, on_time, late = dict(summary.modes), dict(summary.on_time), dict(summary.late)
    for key in {game.mode.key for _, game in entries}:
        own = [entry for entry in entries if entry[1].mode.key == key]
        empty = Statistics(wins=[0] * own[0][1].mode.guesses, recent=[], best=[])
        modes[key] = _including(modes.get(key, empty), own)
    for _, game in entries:
        if game.day and not game.duplicate:
            dailies.mark(late if game.late else on_time, game)
    codes = {game.slot.name for _, game in entries if kind_of(game).has_one_result and not game.day}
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
        if score >= to_beat and kind_of(game).has_best_scores and not game.assisted:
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
