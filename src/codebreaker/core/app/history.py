"""The history: one page at a time, and a summary that is rebuilt when it stops matching."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import keeping
from codebreaker.core.app.state import HISTORY_PAGE, Job
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.store import keys
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.records import parse_record

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.summary import Entry

BATCH = 25  # games for each call, so that a slow phone still answers keys


def on_opened(step: Step) -> None:
    state = step.state
    state.history_page, state.unfolded, state.statistics_mode = 0, "", state.game.mode.name
    state.is_listing = True
    scan(step)


def scan(step: Step) -> None:
    skip = step.state.history_page * HISTORY_PAGE
    step.ask("scan", prefix=keys.RECORDS, skip=skip, take=HISTORY_PAGE, reply="scanned")


def on_scanned(step: Step) -> None:
    state, event = step.state, step.event
    damaged, state.is_listing = state.damaged_games, False
    state.history, state.history_size = tuple(read_records(step)), event["count"]
    if state.history_page and not event["items"]:
        state.history_page = 0
        scan(step)
    elif state.damaged_games > damaged:
        scan(step)
    elif event["checksum"] != state.summary.checksum and not state.job:
        state.job = Job(name="rebuild", total=event["count"])
        step.ask("feed", job="rebuild", prefix=keys.RECORDS, size=BATCH)


def rebuild_batch(step: Step, job: Job) -> None:
    summary = job.summary.including(read_records(step))
    step.state.job = job.replace(summary=summary)
    if job.done == job.total:
        keeping.keep_summary(step, summary.replace(checksum=step.event["checksum"]))
        end_job(step)


def is_free(step: Step) -> bool:
    """A rebuild gives way, since the scan after any job starts it again."""
    t, job = step.state.t, step.state.job
    if job and job.name != "rebuild":
        step.notify(t("Wait for the current import or export to finish."))
        return False
    return True


def end_job(step: Step) -> None:
    step.state.job = None
    step.ask("stop-feed")
    scan(step)  # The history may have changed meanwhile.


def read_records(step: Step) -> list[Entry]:
    """The event's readable records. A damaged one costs that record only."""
    entries = []
    for key, text in step.event["items"]:
        try:
            entries.append(parse_record(key, text))
        except NewerError:
            step.report("newer")
        except UnreadableError:
            keeping.set_aside(step, key)
            step.state.damaged_games += 1
    return entries


def choose_statistics(step: Step, mode: str) -> None:
    step.state.statistics_mode = mode


def turn_page(step: Step, page: str) -> None:
    step.state.history_page, step.state.unfolded = int(page), ""
    scan(step)
    step.focus("games-title")


def unfold(step: Step, item: str) -> None:
    step.state.unfolded = "" if step.state.unfolded == item else item


def erase(step: Step, answer: str) -> None:
    state = step.state
    if not is_free(step):
        return
    if answer != "yes":
        state.confirming = "erase"
        step.focus("decline")
    elif state.confirming == "erase":
        state.confirming = ""
        state.job = Job(name="erase")
        step.ask("stop-feed")
        step.ask("erase", prefix=keys.RECORDS, reply="erased")


def on_erased(step: Step) -> None:
    t = step.state.t
    keeping.keep_summary(step, NO_GAMES)
    end_job(step)
    step.notify(t("The history is erased."))
