"""Erasing the history."""

from codebreaker.core.app import jobs, screens, storage
from codebreaker.core.app.feature import every_feature
from codebreaker.core.app.state import Job, Question
from codebreaker.core.app.step import Step
from codebreaker.core.features.shared import price_cache
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import Slot
from codebreaker.core.game.summary import NO_GAMES
from codebreaker.core.kinds.daily import Daily
from codebreaker.core.rules.modes import DAILY
from codebreaker.core.store import keys

ERASE = Question()


def ask_to_erase(step: Step, _: str) -> None:
    if jobs.is_free(step):
        screens.confirm(step, ERASE)


def erase(step: Step, _: str) -> None:
    if step.state.screen.question is ERASE and jobs.is_free(step):
        screens.go_back(step)
        step.state.job = Job(name="erase")
        today = Daily().new_game(Slot(DAILY.name, step.state.today), step.facts["random"])
        storage.fetch_result(step, jobs.CHANNEL, today, _erase_all_but)


def _erase_all_but(step: Step, today: Game | None) -> None:
    """Today's daily lives on in its save, since there is one go at it."""
    if today:
        storage.write(step, today)
    step.request(jobs.CHANNEL, {"type": "erase", "prefix": keys.RECORDS}, _on_erased)


def _on_erased(step: Step, _: None) -> None:
    state, t = step.state, step.state.t
    day = state.today if state.has_played_today else ""
    storage.keep_summary(step, NO_GAMES.replace(erased_day=day))
    jobs.drop_finished_saves(step, "", state.today)
    step.write(price_cache.KEY, None)
    jobs.end(step)
    for one in every_feature():
        if one.on_erase:
            one.on_erase(step)
    step.notify(t("The history is erased."))
