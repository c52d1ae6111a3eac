"""Writing a backup: the settings and the games in progress, and then the history."""

from codebreaker.core.app import clock, jobs, storage
from codebreaker.core.app.state import Job
from codebreaker.core.app.step import Step
from codebreaker.core.features.backup import file, values
from codebreaker.core.protocol import Batch, Item, Texts
from codebreaker.core.store import keys


def export(step: Step, _: str) -> None:
    if jobs.is_free(step):
        clock.store(step)
        step.state.job = Job(name="export")
        wanted = sorted(values.stored_values())
        step.read(jobs.CHANNEL, wanted, _Export().take_values)


class _Export:
    """One file on its way out."""

    def __init__(self) -> None:
        self._values = self._games = 0

    def take_values(self, step: Step, found: Texts) -> None:
        step.do({"type": "download", "text": file.HEAD, "first": True, "name": ""})
        self._write_values(step, values.readable(found))
        jobs.feed_stored(step, "export", keys.SAVES, self._take_saves)

    def _take_saves(self, step: Step, batch: Batch) -> None:
        def on_read(step: Step, clocks: Texts) -> None:
            self._write_values(step, values.worth_exporting(step, batch["items"], clocks))
            if batch["done"] < batch["total"]:
                step.do({"type": "more-to-come"})
            else:
                _write(step, file.MIDDLE)
                jobs.feed_stored(step, "export", keys.RECORDS, self._take_records)

        clocks = [keys.CLOCKS + key[len(keys.SAVES) :] for key, _ in batch["items"]]
        step.read("export", clocks, on_read)

    def _write_values(self, step: Step, stored: list[Item]) -> None:
        lines = [file.dump_value(k, v, not n) for n, (k, v) in enumerate(stored, self._values)]
        self._values += len(lines)
        _write(step, "".join(lines))

    def _take_records(self, step: Step, batch: Batch) -> None:
        t, entries = step.state.t, storage.read_records(step, batch["items"])
        lines = [file.dump_game(game, not n) for n, (_, game) in enumerate(entries, self._games)]
        self._games += len(lines)
        _write(step, "".join(lines))
        if batch["done"] == batch["total"]:
            _write(step, file.TAIL, f"codebreaker-{step.state.today}.json")
            if step.state.saves_files:
                step.notify(t.plural("Exported {n} game.", "Exported {n} games.", self._games))
            jobs.show_unsaved_file(step)
            jobs.end(step)
            jobs.check_summary(step)


def _write(step: Step, text: str, name: str = "") -> None:
    step.do({"type": "download", "text": text, "first": False, "name": name})
