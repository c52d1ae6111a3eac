"""Housekeeping: rebuilding a summary that no longer matches the history, and dropping old saves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import jobs
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.game.tally import including
from codebreaker.core.rules.dates import day_after, parse_moment
from codebreaker.core.store import keys, records

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Task, Then
    from codebreaker.core.protocol import Batch, Scanned, Texts

_SAVES_READ = 20  # at each visit


def check(step: Step) -> None:
    step.scan("audit", keys.RECORDS, compare)


def compare(step: Step, scanned: Scanned) -> None:
    if scanned["checksum"] == step.state.summary.checksum:
        drop_finished_saves(step, keys.SAVES + "daily:", day_after(step.state.today, -1))
    elif not step.state.job:
        _restore_records(step, _rebuild)


def _restore_records(step: Step, then: Task) -> None:
    """A tab that runs version 1 may end a game again, over its record. The first result stands."""

    def on_scanned(step: Step, scanned: Scanned) -> None:
        found = [
            reading.read_save(step, k[len(keys.SAVES) :], text) for k, text in scanned["items"]
        ]
        games = {records.record_key(saved[0].id): saved[0] for saved in found if saved}

        def on_read(step: Step, texts: Texts) -> None:
            items = [(key, text) for key, text in texts.items() if text]
            for _, record in reading.read_records(step, items):
                key = records.record_key(record.id)
                first = games[key]
                is_later = (parse_moment(record.finished) or 0) > (
                    parse_moment(first.finished) or 0
                )
                if first.finished and is_later and record.secret == first.secret:
                    step.write(key, records.dump_record(records.order_of(first), first))
            then(step)

        step.request("audit", {"type": "read", "keys": sorted(games)}, on_read)

    _scan_finished_saves(step, "audit", keys.SAVES, _SAVES_READ, on_scanned)


def _rebuild(step: Step) -> None:
    if step.state.job:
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


def drop_finished_saves(step: Step, prefix: str, kept_from: str, most: int = _SAVES_READ) -> None:
    """Of finished dailies and challenges, with any reply. Dailies stay from `kept_from` on."""

    def on_scanned(step: Step, scanned: Scanned) -> None:
        for key, text in scanned["items"]:
            saved = reading.read_save(step, key[len(keys.SAVES) :], text)
            if saved and saved[1] and kind_of(saved[0]).has_one_result and saved[0].day < kept_from:
                step.write(key, None)

    _scan_finished_saves(step, "old saves", prefix, most, on_scanned)


def _scan_finished_saves(
    step: Step, channel: str, prefix: str, most: int, then: Then[Scanned]
) -> None:
    recorded = ['"recorded":true']
    step.scan(channel, prefix, then, containing=recorded, take=most)
