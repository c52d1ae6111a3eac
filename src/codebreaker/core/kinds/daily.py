"""The code of the day: one game and one result for each date."""

from codebreaker.core.app import opening, storage
from codebreaker.core.app.feature import has_result, run_action
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.game.days import LAST_CALL, has_run_out, is_in_time, is_late
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.html import Html, html
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.protocol import Texts
from codebreaker.core.registry import HOME, is_listed
from codebreaker.core.rules.dates import day_after, is_day
from codebreaker.core.rules.modes import DAILY, daily_code
from codebreaker.core.translator import Translator
from codebreaker.core.ui import lines
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, notice
from codebreaker.core.ui.result import main_button, result_card, share_button
from codebreaker.core.words import phrases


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
        """A date has one go."""

    def title(self, t: Translator, game: Game) -> str:
        return t("Daily") + " · " + t.day(game.day)

    def grade(self, step: Step) -> None:
        super().grade(step)
        step.later("day", lambda step: run_action(step, "home.look-ahead"))

    def scene(self, state: State) -> Scene:
        """Another day's code has its date on the cover, and today's is one press away."""
        t, game, scene = state.t, state.game, super().scene(state)
        if not game.guesses:
            scene = scene.replace(leaving="")
        if game.day == state.today:
            return scene
        is_out = has_run_out(game, state.moment)
        words = [notice(phrases.has_run_out(t, game), "quiet")] * is_out
        if state.has_new_daily and (is_out or is_in_time(game, state.moment)):
            action = "play daily:" + state.today
            words.append(button(action, t("Play today’s code"), "new-day", "small"))
        lid = lines.lid(state, t.day(game.day, False))
        return scene.replace(lid=lid, words=html("{words}", words=words))

    def result(self, state: State) -> Html:
        t = state.t
        if state.has_new_daily:
            main = main_button("play daily:" + state.today, t("Play today’s code"))
        elif is_listed("puzzle") and not state.active.is_day_done:
            main = main_button("play puzzle:daily", t("On to the daily puzzle"))
        else:
            main = main_button("screen " + HOME, t("Home"))
        return result_card(state, share_button(t), main)
