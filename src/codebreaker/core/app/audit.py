"""Housekeeping: rebuilding a summary that no longer matches the history, and dropping old saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import jobs, saved_games
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.game.tally import including
from codebreaker.core.rules.dates import day_after
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Batch, Scanned


def check(step: Step) -> None:
    step.scan("audit", keys.RECORDS, compare)


def compare(step: Step, scanned: Scanned) -> None:
    if scanned["checksum"] == step.state.summary.checksum:
        drop_finished_saves(step, "daily:", day_after(step.state.today, -1))
    elif not step.state.job:
        _rebuild(step)


def _rebuild(step: Step) -> None:
    built = [NO_GAMES.replace(erased_day=step.state.summary.erased_day)]

    def take(step: Step, batch: Batch) -> None:
        damaged = step.state.trouble.damaged_games
        built[0] = including(built[0], reading.read_records(step, batch["items"]))
        if step.state.trouble.damaged_games > damaged:
            step.later("audit", check, idle=True)  # What was set aside is in this checksum.
        if batch["done"] == batch["total"]:
            saving.keep_summary(step, built[0].replace(checksum=batch["checksum"]))
            jobs.end(step)

    jobs.feed_stored(step, jobs.REBUILD, keys.RECORDS, take)


def drop_finished_saves(step: Step, kind: str, kept_from: str) -> None:
    """Of finished dailies and challenges, with any reply. Dailies stay from `kept_from` on."""

    def drop(step: Step, saved: list[Game]) -> None:
        for game in saved:
            if kind_of(game).has_one_result and game.day < kept_from:
                step.write(keys.SAVES + game.slot.text, None)

    saved_games.scan(step, '"recorded":true', drop, kind, "old saves")
