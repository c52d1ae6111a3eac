"""The code of the day: one game and one result for each date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import Kind, ResultButton
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.registry import has_feature
from codebreaker.core.rules.daily import daily_code
from codebreaker.core.rules.dates import day_after, is_day
from codebreaker.core.rules.modes import DAILY
from codebreaker.core.translator import duration

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Ending
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.translator import Translator

_CURRENT = Slot("daily")  # the Daily button's, which leads to one date or another
_LAST_CALL = "T04:00"  # a day's game may run on until then, the next morning


class Daily(Kind):
    name = "daily"
    has_one_result = True
    is_shared_as_challenge = False

    def slot_named(self, name: str) -> Slot:
        if name and not is_day(name):
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def slot_at(self, argument: str, today: str) -> Slot:
        return self.slot_named(argument or today)

    def new_game(self, slot: Slot, random: str) -> Game:
        return begin_game(slot, DAILY, daily_code(slot.name), random).replace(day=slot.name)

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-play", "mode-daily")

    def label(self, t: Translator, game: Game) -> str:
        return t.day(game.day)

    def greeting(self, t: Translator, game: Game) -> str:
        return t("One code a day, one go")

    def next_slot(self, game: Game) -> Slot | None:
        return None

    def allows_help(self, game: Game, moment: str) -> bool:
        return game.day != moment[:10] and _is_late(game, moment)

    def begin(self, game: Game, moment: str) -> Game:
        return game.replace(late=game.day != moment[:10])

    def answer(self, game: Game, moment: str) -> Game:
        return game.checked(moment).replace(late=_is_late(game, moment))

    def give_up(self, game: Game, moment: str) -> Game:
        return super().give_up(game, moment).replace(late=_is_late(game, moment))

    def restore(self, game: Game, note: str) -> Game | None:
        return game.replace(slot=Slot(self.name, game.day)) if game.secret and not note else None

    def slots_to_try(self, slot: Slot, moment: str) -> list[Slot]:
        today = moment[:10]
        if slot.name:
            return [slot]
        return [Slot(self.name, today), Slot(self.name, day_after(today, -1))]

    def choose(self, saved: list[Game | None], moment: str, link: str) -> int:
        today, yesterday = saved[0], saved[-1]
        if yesterday is None or (today and (today.started or today.finished)):
            return 0
        runs_on = yesterday.started and not yesterday.finished and moment[10:] < _LAST_CALL
        return len(saved) - 1 if runs_on else 0

    def former_keys(self, slot: Slot) -> list[str]:
        return [self.name, "past:" + slot.name]

    def last_slot(self, game: Game, moment: str) -> Slot:
        """Whoever left off at the day's code comes back for the code of that day."""
        return game.slot if self.allows_help(game, moment) else _CURRENT

    def has_result(self, game: Game, summary: Summary) -> bool:
        return summary.has_result(game.day)

    def result_figures(self, t: Translator, game: Game, ending: Ending) -> list[tuple[str, str]]:
        if game.late:
            return []
        streak = ending.streak
        figures = [(t("Daily streak"), t.plural("{n} day", "{n} days", streak))]
        if not ending.has_new_daily:
            figures.append((t("Next code in"), duration(ending.to_midnight)))
        return figures

    def result_buttons(self, t: Translator, game: Game, ending: Ending) -> list[ResultButton]:
        puzzle = ResultButton(
            action="play puzzle:daily",
            label=t("Puzzle of the day"),
            test_id="daily-puzzle",
            is_wide=False,
        )
        if ending.has_new_daily:
            label = t("Play today’s code")
            return [ResultButton(action="new", label=label, test_id="new-game", is_next_game=True)]
        past = ResultButton(
            action="screen calendar",
            label=t("Past dailies"),
            test_id="past-dailies",
            is_wide=False,
        )
        return [puzzle] * has_feature("puzzle") + [past] * has_feature("calendar")


def can_keep_streak(game: Game, moment: str) -> bool:
    """Whether it is a daily under way, and a win now would be a win on the day."""
    return bool(game.day) and game.started and not (game.finished or _is_late(game, moment))


def has_run_out(game: Game, moment: str) -> bool:
    """Whether a daily that was begun on its day has lain unfinished until it no longer counts."""
    is_left = bool(game.day) and game.started and not (game.finished or game.late)
    return is_left and _is_late(game, moment)


def _is_late(game: Game, moment: str) -> bool:
    """Whether a move at that moment is out of time for the streak."""
    if not (game.started or game.guesses):
        return game.day != moment[:10]
    return game.late or moment >= day_after(game.day) + _LAST_CALL


KIND = Daily()
