"""Erasing the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import audit, jobs, opening, screens
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.state import Job, Question
from codebreaker.core.game.daily import KIND as DAILY_KIND
from codebreaker.core.game.kinds import features_kinds
from codebreaker.core.game.slots import HOME_SLOT, Slot
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.rules.modes import DAILY
from codebreaker.core.store import keys
from codebreaker.core.store.saves import dump_save

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game

_ERASE = Question()


def ask_to_erase(step: Step, _: str) -> None:
    if jobs.is_free(step):
        screens.confirm(step, _ERASE)


def erase(step: Step, _: str) -> None:
    if step.state.screen.question is _ERASE and jobs.is_free(step):
        screens.go_back(step)
        step.state.job = Job(name="erase")
        today = DAILY_KIND.new_game(Slot(DAILY.name, step.state.today), step.facts["random"])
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
    audit.drop_finished_saves(step, "", state.today)
    step.write(keys.PRICE_CACHE, None)
    for kind in features_kinds():
        if kind.is_erased_with_history:
            prefix = keys.SAVES + kind.name + ":"
            step.request(prefix, {"type": "erase", "prefix": prefix}, lambda step, _: None)
    jobs.end(step)
    if step.kind.is_erased_with_history:
        opening.open_slot(step, HOME_SLOT)
    step.notify(t("The history is erased."))
