"""A guess to play next, which the worker finds."""

from codebreaker.core.app import row, storage
from codebreaker.core.app.feature import allows_help, kind_of
from codebreaker.core.app.state import Advice, State
from codebreaker.core.app.step import HELP, Step
from codebreaker.core.coach.dodging import Plan, plan_reason, read_plan
from codebreaker.core.coach.prices.hint import Hint, read_hint
from codebreaker.core.coach.prices.questions import hint_question, plan_question
from codebreaker.core.coach.prices.words import hint_reason
from codebreaker.core.features.hint.box import hint_box
from codebreaker.core.features.shared import pricing
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.protocol import Answer
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, small_code
from codebreaker.core.words import phrases


class Offer(Advice):
    hint: Hint

    def draw(self, state: State) -> Html:
        t, game, guess = state.t, state.game, self.hint.guess
        hooks = html(' data-testid="hint-guess" data-code="{guess}"', guess=guess)
        words = [small_code(t, game.mode, guess), " ", reason(t, game, self.hint)]
        clue = button("hint.clue", t("Give me a clue"), "clue") if game.guesses else NOTHING
        return hint_box(
            t, hooks, words, [button("hint.use", t("Use it"), "use-hint", "primary"), clue]
        )


def toggle(step: Step, _: str) -> None:
    if step.active.thinking == "guess":
        step.active = step.active.replace(thinking="")
    elif step.state.takes_input and allows_help(step.state):
        search(step)


def search(step: Step) -> None:
    game, board = step.game, step.game.mode.board
    if kind_of(game).dodges(game):
        question = plan_question(board, game.rows)
    else:
        question = hint_question(board, game.rows, game.guesses_left)
    step.stop(HELP)
    step.active = step.active.replace(cursor=None, thinking="guess")
    step.search(question, _on_found, _on_failed)


def reason(t: Translator, game: Game, hint: Hint) -> str:
    if isinstance(hint, Plan):
        return plan_reason(t, game, hint)
    return hint_reason(t, hint, game.guesses_left == 1)


def _on_failed(step: Step) -> None:
    step.active = step.active.replace(thinking="")
    pricing.say_failed(step)


def _on_found(step: Step, answer: Answer) -> None:
    t, game, board = step.state.t, step.game, step.game.mode.board
    is_plan = kind_of(game).dodges(game)
    hint = read_plan(board, answer) if is_plan else read_hint(board, answer, game.guesses_left)
    storage.save(step, game.replace(help=game.with_help().help.replace(guess=hint.guess, shown=0)))
    step.active = step.active.replace(help=Offer(hint=hint), thinking="")
    named = t("Hint: {code}.", code=phrases.spoken_code(t, game.mode, hint.guess))
    step.announce(named + " " + reason(t, game, hint))


def use(step: Step, _: str) -> None:
    if isinstance(step.active.help, Offer) and step.state.takes_input:
        row.replace(step, step.active.help.hint.guess)
