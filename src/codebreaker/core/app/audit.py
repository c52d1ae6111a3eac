"""Housekeeping: rebuilding a summary that no longer matches the history, and dropping old saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import jobs
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.game.tally import including
from codebreaker.core.rules.dates import day_after
from codebreaker.core.store import keys

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.protocol import Batch, Scanned

_SAVES_DROPPED = 20  # at each visit


def check(step: Step) -> None:
    step.request(
        "audit",
        {"type": "scan", "prefix": keys.RECORDS, "containing": [], "skip": 0, "take": 0},
        compare,
    )
    drop_finished_saves(step, keys.SAVES + "daily:", day_after(step.state.today, -1))


def compare(step: Step, scanned: Scanned) -> None:
    if scanned["checksum"] == step.state.summary.checksum or step.state.job:
        return
    built = [NO_GAMES.replace(erased_day=step.state.summary.erased_day)]

    def take(step: Step, batch: Batch) -> None:
        damaged = step.state.trouble.damaged_games
        built[0] = including(built[0], reading.read_records(step, batch["items"]))
        if step.state.trouble.damaged_games > damaged:
            step.later("audit", check, idle=True)  # What was set aside is in this checksum.
        if batch["done"] == batch["total"]:
            saving.keep_summary(step, built[0].replace(checksum=batch["checksum"]))
            jobs.end(step)

    jobs.feed(step, jobs.REBUILD, keys.RECORDS, take)


def drop_finished_saves(
    step: Step, prefix: str, kept_from: str, most: int = _SAVES_DROPPED
) -> None:
    """A finished daily or challenge lives on in the history. Dailies stay from `kept_from` on."""

    def on_scanned(step: Step, scanned: Scanned) -> None:
        for key, text in scanned["items"]:
            saved = reading.read_save(step, key[len(keys.SAVES) :], text)
            if saved and saved[1] and kind_of(saved[0]).has_one_result and saved[0].day < kept_from:
                step.write(key, None)

    substrings = ['"recorded":true']
    step.request(
        "old saves",
        {"type": "scan", "prefix": prefix, "containing": substrings, "skip": 0, "take": most},
        on_scanned,
    )
