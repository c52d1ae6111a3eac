"""Export and import. The shell decodes the file and hands its games over in batches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import history, keeping
from codebreaker.core.app.state import Job
from codebreaker.core.store import backup, keys, records
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.wording import imports

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def export(step: Step, _: str = "") -> None:
    if history.is_free(step):
        step.state.job = Job(name="export")
        step.ask("begin-download", text=backup.HEAD)
        step.ask("feed", job="export", prefix=keys.RECORDS, size=history.BATCH)


def export_batch(step: Step, job: Job) -> None:
    games = [game for _, game in history.read_records(step)]
    lines = [backup.dump_game(game, first=not job.kept + i) for i, game in enumerate(games)]
    step.ask("extend-download", text="".join(lines))
    step.state.job = job = job.replace(kept=job.kept + len(games))
    if job.done == job.total:
        t = step.state.t
        step.ask("end-download", text=backup.TAIL, name=f"codebreaker-{step.state.today}.json")
        step.notify(t.plural("Exported {n} game.", "Exported {n} games.", job.kept))
        history.end_job(step)


def on_file_chosen(step: Step) -> None:
    step.state.notice = ""
    if step.event["size"] > backup.MAX_MEGABYTES * 2**20:
        _refuse(step, "size")
    elif history.is_free(step):
        wanted = {
            "envelope": ("format", "version"),
            "list": "games",
            "fields": records.ENTRY_FIELDS,
        }
        step.ask("read-file", reply="file-read", **wanted)


def on_file_read(step: Step) -> None:
    fault = _fault_of_file(step)
    if fault:
        _refuse(step, fault)
    elif history.is_free(step):
        step.state.job = Job(name="import", summary=step.state.summary)
        step.ask("feed", job="import", size=history.BATCH)


def import_batch(step: Step, job: Job) -> None:
    items, entries = step.event["items"], []
    for offset, item in enumerate(items):
        try:
            game = records.parse_entry(item)
            entries.append((records.order_of(game), game))
        except UnreadableError as error:
            fault = (job.done - len(items) + offset + 1, error.args[0])
            job = job.replace(
                skipped=job.skipped + 1, first_fault=job.first_fault if job.skipped else fault
            )
    step.state.job = job.replace(batch=tuple(entries))
    texts = [
        (records.record_key(game), records.dump_record(order, game)) for order, game in entries
    ]
    step.ask("add", items=texts, reply="added")


def on_added(step: Step) -> None:
    """Storage has taken the games that it did not hold already, unless it filled up."""
    job, event = step.state.job, step.event
    if not job:
        return
    summary = job.summary.including([job.batch[index] for index in event["added"]])
    summary = summary.replace(checksum=summary.checksum + event["checksum"])
    step.state.job = job = job.replace(summary=summary, kept=job.kept + len(event["added"]))
    if job.done == job.total or event["full"]:
        if job.kept:
            keeping.keep_summary(step, summary)
        t = step.state.t
        known = job.total - job.kept - job.skipped
        report = [imports.ran_out_of_room(t, job.kept)] if event["full"] else []
        report = report or imports.merged(t, job.kept, known)
        if job.skipped:
            report.append(imports.skipped(t, job.skipped, *job.first_fault))
        step.notify(" ".join(report))
        history.end_job(step)


def _fault_of_file(step: Step) -> str:
    event = step.event
    if event["start"] is None:
        return "unreadable"
    if not event["start"]:
        return "empty"
    if event["envelope"] is None:
        if not backup.looks_like_ours(event["start"]):
            return "format"
        return "cut" if event["unclosed"] else "json"
    try:
        backup.check_envelope(event["envelope"], event["length"])
    except NewerError:
        return "newer"
    except UnreadableError as error:
        return str(error.args[0])
    return "count" if event["length"] > backup.MAX_GAMES else ""


def _refuse(step: Step, fault: str) -> None:
    step.notify(imports.refusal(step.state.t, fault))
