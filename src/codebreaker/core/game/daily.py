"""The code of the day: one game and one result for each date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kind import Kind
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.rules.daily import daily_code
from codebreaker.core.rules.dates import day_after, is_day
from codebreaker.core.rules.modes import DAILY

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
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
        if argument:
            raise NoSuchGameError("name")
        return Slot(self.name, today)

    def slot_of(self, game: Game) -> Slot:
        return Slot(self.name, game.day)

    def new_game(self, slot: Slot, random: str) -> Game:
        return self.begin(DAILY, daily_code(slot.name), random).replace(day=slot.name)

    def label(self, t: Translator, game: Game) -> str:
        return t.day(game.day)

    def greeting(self, t: Translator, game: Game) -> str:
        return t("One code a day, one go")

    def home(self, game: Game) -> Slot | None:
        return None

    def allows_help(self, game: Game, moment: str) -> bool:
        return game.day != moment[:10] and self.is_late(game, moment)

    def is_late(self, game: Game, moment: str) -> bool:
        if not game.guesses:
            return game.day != moment[:10]
        return game.late or moment >= day_after(game.day) + _LAST_CALL

    def candidates(self, slot: Slot, moment: str) -> list[Slot]:
        today = moment[:10]
        if slot.name:
            return [slot]
        return [Slot(self.name, today), Slot(self.name, day_after(today, -1))]

    def choose(self, saved: list[Game | None], moment: str) -> int:
        today, yesterday = saved[0], saved[-1]
        if yesterday is None or (today and (today.started or today.finished)):
            return 0
        runs_on = yesterday.started and not yesterday.finished and moment[10:] < _LAST_CALL
        return len(saved) - 1 if runs_on else 0

    def former_keys(self, slot: Slot) -> list[str]:
        return [self.name, "past:" + slot.name]

    def place_of(self, game: Game, moment: str) -> Slot:
        """Whoever left off at the day's code comes back for the code of that day."""
        return self.slot_of(game) if self.allows_help(game, moment) else _CURRENT

    def has_result(self, game: Game, summary: Summary) -> bool:
        return summary.has_result(game.day)


KIND = Daily()
