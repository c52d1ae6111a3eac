"""Classic, Hard and the other boards: a random secret, and one saved game for each board."""

from codebreaker.core.app import opening, row, screens, storage
from codebreaker.core.app.feature import has_result, run_action
from codebreaker.core.app.kind import Kind
from codebreaker.core.app.state import GIVE_UP, Advice, State
from codebreaker.core.app.step import LOSS_SOUND, SEARCH, WIN_SOUND, Step
from codebreaker.core.game.game import Game, begin_game, random_secret
from codebreaker.core.game.slots import FREE_PLAY, Slot, playable_mode
from codebreaker.core.html import NOTHING, Html
from codebreaker.core.rules.modes import CUSTOM
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_place
from codebreaker.core.translator import Translator
from codebreaker.core.ui import board, controls, lines, result
from codebreaker.core.ui.pieces import button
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
            return phrases.outcome(t, game) + " " + phrases.points(t, game.score) + "."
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
            and not active.help
            and (game.help.shown or (game.help.guess and game.secret))
        ):
            step.active = active.replace(help=Advice())  # It stays if the work fails.
            step.later("help", lambda step: run_action(step, "hint.restore"), idle=True)

    def grade(self, step: Step) -> None:
        step.active = step.active.replace(thinking="grade")
        step.later(SEARCH, lambda step: run_action(step, "review.grade"), idle=True)

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode)

    def section(self, game: Game) -> tuple[str, ...]:
        is_named = game.slot.kind == FREE_PLAY and game.mode.name != CUSTOM
        return ("open-play", "mode-" + game.mode.key if is_named else "open-boards")

    def greeting(self, t: Translator, game: Game) -> str:
        """The heading on a board with no rows."""
        return t("Break the secret code")

    def draw(self, state: State) -> list[Html]:
        the_board = board.of_game(state, self.greeting(state.t, state.game), self.rows(state))
        lower = self.result(state) if state.game.finished else controls.controls(state)
        table = board.table(the_board, controls.counter(state))
        return [controls.status(state), table, lower if state.is_on_board else NOTHING]

    def rows(self, state: State) -> Html:
        return lines.of_game(state)

    def result(self, state: State) -> Html:
        t, game = state.t, state.game
        again = button("new", t("New code"), "new-game", "primary wide" if game.won else "wide")
        return result.result_card(
            state, [result.share_button(t), result.easier_button(state)], [again]
        )
