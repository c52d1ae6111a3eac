"""Routes to everything that the first move does not need."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import coach, extras, history, transfer

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Handler, Step


def _on_panel_opened(step: Step) -> None:
    if step.state.panel == "history":
        history.on_opened(step)
    elif step.state.panel == "more":
        extras.on_opened(step)


def _on_batch(step: Step) -> None:
    job = step.state.job
    if job and job.name == step.event["job"]:
        step.state.job = job = job.replace(done=step.event["done"], total=step.event["total"])
        handlers = {
            "rebuild": history.rebuild_batch,
            "export": transfer.export_batch,
            "import": transfer.import_batch,
        }
        handlers[job.name](step, job)


EVENTS: dict[str, Handler] = {
    "panel-opened": _on_panel_opened,
    "audit": history.scan,
    "scanned": history.on_scanned,
    "erased": history.on_erased,
    "batch": _on_batch,
    "file": transfer.on_file_chosen,
    "file-read": transfer.on_file_read,
    "added": transfer.on_added,
    "found": coach.on_found,
    "search-failed": coach.on_search_failed,
    "saves-listed": extras.on_saves_listed,
    "shared": extras.on_shared,
}
ACTIONS: dict[str, Action] = {
    "statistics": history.choose_statistics,
    "page": history.turn_page,
    "unfold": history.unfold,
    "erase-history": history.erase,
    "export": transfer.export,
    "hint": coach.toggle_hint,
    "use-hint": coach.use_hint,
    "review": coach.open_review,
    "month": extras.choose_month,
    "past": extras.open_past_daily,
    "today": extras.open_today,
    "challenge": extras.open_challenge,
    "share": extras.share,
}
