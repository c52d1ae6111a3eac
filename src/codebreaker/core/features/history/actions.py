"""The history screen: a page of games at a time, the statistics of one board, and erasing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import audit, jobs, opening, screens
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.state import Job, Question
from codebreaker.core.compat import Value
from codebreaker.core.game.daily import KIND as DAILY
from codebreaker.core.game.kinds import features_kinds
from codebreaker.core.game.slots import Slot
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.store import keys
from codebreaker.core.store.saves import dump_save

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Entry
    from codebreaker.core.protocol import Scanned

PAGE = 20
_ALL_SAVES = 1000
_ERASE = Question()


class History(Value):
    mode: str  # the key of the one whose statistics show
    entries: tuple[Entry, ...] | None = None  # one page, once it has come
    page: int = 0
    size: int = 0
    unfolded: str = ""  # the id of the game that shows its board


def enter(step: Step, history: History | None) -> None:
    _list(step, history or History(mode=step.game.mode.key))


def _list(step: Step, history: History) -> None:
    screens.set_state(step, history)
    skip = history.page * PAGE
    step.request(
        "history",
        {"type": "scan", "prefix": keys.RECORDS, "containing": [], "skip": skip, "take": PAGE},
        screens.while_on(History, _on_scanned),
    )


def _on_scanned(step: Step, history: History, scanned: Scanned) -> None:
    damaged = step.state.trouble.damaged_games
    entries = tuple(reading.read_records(step, scanned["items"]))
    history = history.replace(entries=entries, size=scanned["count"])
    if history.page and not scanned["items"]:
        _list(step, history.replace(page=0))
    elif step.state.trouble.damaged_games > damaged:
        _list(step, history)
    else:
        screens.set_state(step, history)
        audit.compare(step, scanned)


def choose_statistics(step: Step, history: History, mode: str) -> None:
    screens.set_state(step, history.replace(mode=mode))


def turn_page(step: Step, history: History, page: str) -> None:
    _list(step, history.replace(page=int(page)))
    step.focus("games-title")


def unfold(step: Step, history: History, identity: str) -> None:
    screens.set_state(
        step, history.replace(unfolded="" if history.unfolded == identity else identity)
    )


def ask_to_erase(step: Step, _: str) -> None:
    if jobs.is_free(step):
        screens.confirm(step, _ERASE)


def erase(step: Step, _: str) -> None:
    if step.state.screen.question is _ERASE and jobs.is_free(step):
        screens.go_back(step)
        step.state.job = Job(name="erase")
        today = DAILY.new_game(Slot(DAILY.name, step.state.today), step.facts["random"])
        opening.find_result(step, today, _erase_all_but, jobs.CHANNEL)


def _erase_all_but(step: Step, today: Game | None) -> None:
    """Today's daily lives on in its save, since there is one go at it."""
    if today:
        step.write(keys.SAVES + today.slot.text, dump_save(today, True))
    step.request(jobs.CHANNEL, {"type": "erase", "prefix": keys.RECORDS}, _on_erased)


def _on_erased(step: Step, _: None) -> None:
    state, t = step.state, step.state.t
    day = state.today if state.has_played_today else ""
    saving.keep_summary(step, NO_GAMES.replace(erased_day=day))
    audit.drop_finished_saves(step, keys.SAVES, state.today, _ALL_SAVES)
    step.write(keys.PROGRESS, None)
    for kind in features_kinds():
        if kind.is_erased_with_history:
            prefix = keys.SAVES + kind.name + ":"
            step.request(prefix, {"type": "erase", "prefix": prefix}, lambda step, _: None)
    jobs.end(step)
    step.notify(t("The history is erased."))
