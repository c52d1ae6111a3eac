"""Passes over the whole history. One runs at a time, a batch to each task."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.state import Job

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.protocol import Batch, Feed, FeedFile

CHANNEL = "job"
REBUILD = "rebuild"


def is_free(step: Step) -> bool:
    """A rebuild gives way, since the check after any job starts it again."""
    t, job = step.state.t, step.state.job
    if job and job.name != REBUILD:
        step.notify(t("Wait for the current import or export to finish."))
        return False
    return True


def feed(step: Step, name: str, request: Feed | FeedFile, take: Then[Batch]) -> None:

    def on_batch(step: Step, batch: Batch) -> None:
        if step.state.job:
            step.state.job = Job(name=name, done=batch["done"], total=batch["total"])
            take(step, batch)
            if batch["done"] < batch["total"]:
                step.do({"type": "more-to-come"})

    step.state.job = Job(name=name)
    step.request(CHANNEL, request, on_batch)


def feed_stored(step: Step, name: str, prefix: str, take: Then[Batch]) -> None:
    feed(step, name, {"type": "feed", "prefix": prefix, "containing": []}, take)


def end(step: Step) -> None:
    step.state.job = None
    step.stop(CHANNEL)


def show_unsaved_file(step: Step) -> None:
    """After a download, which an in-app browser may not be able to save."""
    if not step.state.saves_files:
        step.state.shows_file = True
        step.focus("file-text")
