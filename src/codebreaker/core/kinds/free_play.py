"""Classic, Hard and the other boards: a random secret, and one saved game for each board."""

from codebreaker.core.app import opening, row, screens, storage
from codebreaker.core.app.feature import has_result, run_action
from codebreaker.core.app.kind import Kind
from codebreaker.core.app.state import GIVE_UP, Advice, State
from codebreaker.core.app.step import HELP, LOSS_SOUND, SEARCH, WIN_SOUND, Step
from codebreaker.core.game.game import Game, begin_game, random_secret
from codebreaker.core.game.slots import FREE_PLAY, Slot, playable_mode
from codebreaker.core.html import NOTHING, Html
from codebreaker.core.rules.modes import CUSTOM, DAILY, MODES
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_place
from codebreaker.core.translator import Translator
from codebreaker.core.ui import controls, game_screen, lines
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import FIRST_LESSON, lesson_link
from codebreaker.core.ui.result import main_button, result_card, share_button
from codebreaker.core.words import phrases

_WIN_VIBRATION = [30, 60, 30, 60, 90]


class FreePlay(Kind):
    """Other kinds start from this one, and override what differs."""

    name = FREE_PLAY
    address = "board"

    def slot_named(self, name: str) -> Slot:
        return Slot(self.name, playable_mode(name).key)

    def restore(self, game: Game, note: str) -> Game | None:
        is_valid = game.secret and not note
        return game.replace(slot=Slot(self.name, game.mode.key)) if is_valid else None

    def new_game(self, slot: Slot, random: str) -> Game:
        mode = playable_mode(slot.name)
        return begin_game(slot, mode, random_secret(mode, random), random)

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        opening.show(step, saved or self.new_game(slot, step.facts["random"]))
        if step.game.mode.name == CUSTOM:
            step.write(keys.PLACE + ":" + self.name, dump_place(slot.text))

    def answered(self, game: Game, moment: str) -> Game:
        """The game once its full row has been checked."""
        return game.checked(moment)

    def check(self, step: Step) -> None:
        if not row.is_ready(step):
            return
        t, game = step.state.t, self.answered(step.game, step.state.moment)
        said = phrases.spoken_row(t, game.mode, len(game.guesses), game.rows[-1])
        if game.finished:
            self.finish(step, game, said + " ")
            return
        storage.save(step, game)
        solid, hollow = game.rows[-1][1]
        step.sound([10] * solid + [3] * hollow or [-9], 70)
        step.announce(said + " " + phrases.codes_left(t, game.remaining) + ".")

    def give_up(self, step: Step) -> None:
        self.finish(step, step.game.cleared().replace(finished=step.state.moment, paused=False))

    def finish(self, step: Step, game: Game, said: str = "") -> None:
        """Save a game that has just ended. It is recorded once its result has been drawn."""
        game = game.replace(duplicate=has_result(game, step.state.summary))
        storage.save(step, game)
        step.active = step.active.replace(ended_at=step.facts["now"])
        step.later("finish", lambda step: storage.record(step, game))
        step.announce(said + self.spoken_result(step.state.t, game))
        step.sound(WIN_SOUND if game.won else LOSS_SOUND)
        if game.won and step.state.settings.vibration:
            step.do({"type": "vibrate", "pattern": _WIN_VIBRATION})

    def spoken_result(self, t: Translator, game: Game) -> str:
        if game.won:
            return phrases.outcome(t, game) + ". " + phrases.points(t, game.score) + "."
        secret = t("The secret: {code}.", code=phrases.spoken_code(t, game.mode, game.secret))
        return phrases.outcome(t, game) + ". " + secret

    def go_on(self, step: Step) -> None:
        if step.game.guesses and not step.game.finished:
            screens.confirm(step, GIVE_UP)
        else:
            self.next_game(step)

    def next_game(self, step: Step) -> None:
        """In place of one that is over, or has no rows."""
        storage.record(step, step.game)
        storage.save(step, self.new_game(step.game.slot, step.facts["random"]))

    def after_event(self, step: Step, old: State) -> None:
        """Start what the game in sight lacks: its grade, or the help that was on show."""
        state, active, game = step.state, step.active, step.game
        if not state.is_on_board or active.thinking:
            return
        if game.finished and not active.advice:
            self.grade(step)
        elif (
            state.takes_input
            and old.is_opening
            and not active.help
            and (game.help.shown or (game.help.guess and game.secret))
        ):
            step.active = active.replace(help=Advice())  # It stays if the work fails.
            step.later(HELP, lambda step: run_action(step, "hint.restore"), idle=True)

    def grade(self, step: Step) -> None:
        step.active = step.active.replace(thinking="grade")
        step.later(SEARCH, lambda step: run_action(step, "review.grade"), idle=True)

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode)

    def heading(self, t: Translator, game: Game) -> str:
        """What a board with no rows says of its game, if that needs saying."""
        return "" if game.mode in MODES else self.title(t, game)

    def draw(self, state: State) -> Html:
        return game_screen.draw(state, self.scene(state))

    def scene(self, state: State) -> Scene:
        t, game = state.t, state.game
        has_modes = game.mode in MODES and game.slot.kind in (FREE_PLAY, DAILY.name)
        is_explained = game.guesses and state.explains_pegs
        return Scene(
            title="" if has_modes else self.title(t, game),
            lid=lines.lid(state),
            rows=lines.of_game(state, NOTHING if game.guesses else self._greeting(state)),
            standing=lines.pegs_in_words(t, game.mode, game.rows[-1][1])
            if is_explained
            else NOTHING,
            counter=controls.counter(state),
            controls=self.result(state) if game.finished else controls.controls(state),
            leaving=t("Give up") if game.guesses else t("New code"),
            giving_up=t("Give up? You will see the secret, and the game counts as a loss.")
            if self.is_recorded
            else t("Give up? You will see the secret."),
        )

    def _greeting(self, state: State) -> Html:
        t, game, is_new = state.t, state.game, not state.summary.played
        heading = self.heading(t, game) or "Codebreaker" * (is_new and state.explains_pegs)
        if not heading:
            return NOTHING
        goal = phrases.goal(t, game.mode)
        if not (is_new and state.explains_pegs):
            return lines.greeting(heading, goal)
        offer = lesson_link(FIRST_LESSON, t("Show me how · 90 seconds"))
        more = [lines.legend(t, game.mode), NOTHING if state.has_had_lesson else offer]
        return lines.greeting(heading, goal + " " + t("Each guess earns pegs:"), more)

    def result(self, state: State) -> Html:
        t = state.t
        return result_card(state, share_button(t), main_button("new", t("New code"), "new-game"))
