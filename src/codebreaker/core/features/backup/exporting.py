"""Writing a backup: the settings and the games in progress, and then the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import audit, jobs
from codebreaker.core.app.persistence import reading
from codebreaker.core.app.play import clock
from codebreaker.core.app.state import Job
from codebreaker.core.features.backup import values
from codebreaker.core.game.challenge import SENT_NOTE
from codebreaker.core.store import backup, keys
from codebreaker.core.store.saves import UNRECORDED

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.protocol import Batch, Item, Scanned, Texts


_MOST_UNFINISHED, _MOST_SENT = 400, 90  # An import reads 500 values.


def export(step: Step, _: str) -> None:
    values.load_owners(step, _begin)


def _begin(step: Step) -> None:
    if not jobs.is_free(step):
        return
    clock.store(step)
    step.state.job = Job(name="export")

    def on_unfinished(step: Step, unfinished: Scanned) -> None:
        def on_sent(step: Step, sent: Scanned) -> None:
            _read_values(step, unfinished["items"] + sent["items"])

        step.scan(jobs.CHANNEL, keys.SAVES + "challenge:", on_sent, [SENT_NOTE], take=_MOST_SENT)

    step.scan(jobs.CHANNEL, keys.SAVES, on_unfinished, [UNRECORDED], take=_MOST_UNFINISHED)


def _read_values(step: Step, saves: list[Item]) -> None:
    def on_read(step: Step, found: Texts) -> None:
        _write(step, values.worth_exporting(step, found, saves))

    clocks = [keys.CLOCKS + key[len(keys.SAVES) :] for key, _ in saves]
    wanted = sorted(values.stored_values()) + clocks
    step.request(jobs.CHANNEL, {"type": "read", "keys": wanted}, on_read)


def _write(step: Step, stored: list[Item]) -> None:
    written = [0]

    def take(step: Step, batch: Batch) -> None:
        t, is_last = step.state.t, batch["done"] == batch["total"]
        games = [game for _, game in reading.read_records(step, batch["items"])]
        text = "".join([backup.dump_game(g, not written[0] + i) for i, g in enumerate(games)])
        written[0] += len(games)
        name = f"codebreaker-{step.state.today}.json" if is_last else ""
        text += backup.TAIL if is_last else ""
        step.do({"type": "download", "text": text, "first": False, "name": name})
        if is_last:
            if step.state.saves_files:
                step.notify(t.plural("Exported {n} game.", "Exported {n} games.", written[0]))
            jobs.show_unsaved_file(step)
            jobs.end(step)
            audit.check(step)

    step.do({"type": "download", "text": backup.head(stored), "first": True, "name": ""})
    jobs.feed(step, "export", keys.RECORDS, take)
