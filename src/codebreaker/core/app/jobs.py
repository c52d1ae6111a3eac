"""Passes over the whole history, such as rebuilding its summary. One runs at a time."""

from codebreaker.core.app import storage
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import Job
from codebreaker.core.app.step import Step, Then
from codebreaker.core.game.game import Game
from codebreaker.core.game.summary import NO_GAMES, including
from codebreaker.core.protocol import Batch, Feed, FeedFile, Scanned
from codebreaker.core.rules.dates import day_after
from codebreaker.core.store import keys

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


def check_summary(step: Step) -> None:
    step.scan("audit", keys.RECORDS, compare_summary)


def compare_summary(step: Step, scanned: Scanned) -> None:
    if scanned["checksum"] == step.state.summary.checksum:
        drop_finished_saves(step, "daily:", day_after(step.state.today, -1))
    elif not step.state.job:
        _rebuild(step)


def _rebuild(step: Step) -> None:
    built = [NO_GAMES.replace(erased_day=step.state.summary.erased_day)]

    def take(step: Step, batch: Batch) -> None:
        damaged = step.state.trouble.damaged_games
        built[0] = including(built[0], storage.read_records(step, batch["items"]))
        if step.state.trouble.damaged_games > damaged:
            step.later("audit", check_summary, idle=True)  # What was set aside is in this checksum.
        if batch["done"] == batch["total"]:
            storage.keep_summary(step, built[0].replace(checksum=batch["checksum"]))
            end(step)

    feed_stored(step, REBUILD, keys.RECORDS, take)


def drop_finished_saves(step: Step, prefix: str, kept_from: str) -> None:
    """Of finished dailies and challenges, with any reply. Dailies stay from `kept_from` on."""

    def drop(step: Step, saved: list[Game]) -> None:
        for game in saved:
            if kind_of(game).has_one_result and game.day < kept_from:
                step.write(keys.SAVES + game.slot.text, None)

    storage.fetch_saves(step, "old saves", '"recorded":true', drop, prefix)
