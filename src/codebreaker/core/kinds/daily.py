"""The code of the day: one game and one result for each date."""

from codebreaker.core.app import opening, storage
from codebreaker.core.app.feature import has_result
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.game.days import LAST_CALL, is_in_time, is_late
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.html import Html
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.protocol import Texts
from codebreaker.core.rules.dates import day_after, is_day
from codebreaker.core.rules.modes import DAILY, daily_code
from codebreaker.core.translator import Translator, duration
from codebreaker.core.ui import result
from codebreaker.core.ui.pieces import button


class Daily(FreePlay):
    name = address = "daily"
    has_one_result = True

    def slot_named(self, name: str) -> Slot:
        if name and not is_day(name):
            raise NoSuchGameError("name")
        return Slot(self.name, name)

    def restore(self, game: Game, note: str) -> Game | None:
        return game if game.secret and not note else None

    def new_game(self, slot: Slot, random: str) -> Game:
        return begin_game(slot, DAILY, daily_code(slot.name), random)

    def allows_help(self, game: Game, moment: str) -> bool:
        return not is_in_time(game, moment)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        if not slot.name:
            self._open_current(step, link)
            return
        game = saved or self.new_game(slot, step.facts["random"])
        if game.guesses or not has_result(game, step.state.summary):
            opening.show(step, game)
        else:
            storage.fetch_result(
                step, opening.CHANNEL, game, lambda step, over: opening.show(step, over or game)
            )

    def _open_current(self, step: Step, link: str) -> None:
        """Today's game; or from the Daily button, until 04:00, yesterday's unfinished one."""
        slots = [
            Slot(self.name, day) for day in (step.state.today, day_after(step.state.today, -1))
        ]

        def on_read(step: Step, found: Texts) -> None:
            today, yesterday = (storage.saved_in(step, slot, found) for slot in slots)
            is_open = yesterday and yesterday.started and not yesterday.finished
            runs_on = is_open and not link and step.state.moment[10:] < LAST_CALL
            if runs_on and not (today and (today.started or today.finished)):
                self.open(step, slots[1], yesterday, link)
            else:
                self.open(step, slots[0], today, link)

        step.read(opening.CHANNEL, storage.keys_of(slots[0]) + storage.keys_of(slots[1]), on_read)

    def answered(self, game: Game, moment: str) -> Game:
        return game.checked(moment).replace(late=is_late(game, moment))

    def finish(self, step: Step, game: Game, said: str = "") -> None:
        super().finish(step, game.replace(late=is_late(game, step.state.moment)), said)

    def next_game(self, step: Step) -> None:
        if step.state.has_new_daily and not step.game.finished:
            opening.open_slot(step, Slot(self.name, step.state.today))

    def title(self, t: Translator, game: Game) -> str:
        return t("Daily") + " · " + t.day(game.day)

    def section(self, game: Game) -> tuple[str, ...]:
        return ("open-play", "mode-daily")

    def greeting(self, t: Translator, game: Game) -> str:
        return t("One code a day, one go")

    def result(self, state: State) -> Html:
        t, game = state.t, state.game
        figures = [(t("Daily streak"), t.plural("{n} day", "{n} days", state.streaks[0]))]
        if state.has_new_daily:
            style = "primary wide" if game.won else "wide"
            ways_on = [
                button("play daily:" + state.today, t("Play today’s code"), "new-game", style)
            ]
        else:
            figures.append((t("Next code in"), duration(state.to_midnight)))
            ways_on = [
                button("play puzzle:daily", t("Puzzle of the day"), "daily-puzzle"),
                button("screen calendar", t("Past dailies"), "past-dailies"),
            ]
        share = result.share_button(t, game.won and not state.has_new_daily)
        return result.result_card(
            state, [share, result.easier_button(state)], ways_on, [] if game.late else figures
        )
