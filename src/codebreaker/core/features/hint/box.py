"""The hint's place in the dock: a few words, and the buttons that lead on from them."""

from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import Advice, State
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, button_row, icon_button, muted


def hint_box(t: Translator, hooks: Html, words: object, buttons: list[Html]) -> Html:
    return html(
        '<div class="hint"><div id="hint-words" class="words" tabindex="0"{hooks}>{words}</div>'
        "{close}{buttons}</div>",
        hooks=hooks,
        words=words,
        close=icon_button("hint.close", "close", t("Close the hint"), "close-hint"),
        buttons=button_row(buttons),
    )


def guess_button(state: State) -> Html:
    t, is_busy = state.t, state.active.thinking == "guess"
    if not kind_of(state.game).suggests_guesses:
        return NOTHING
    return button("hint.ask", t("Cancel") if is_busy else t("Show a guess"), "hint")


def costs_something(game: Game) -> bool:
    return kind_of(game).is_recorded and not game.assisted


class Choice(Advice):
    """Before any help has been given."""

    def draw(self, state: State) -> Html:
        t, game = state.t, state.game
        cost = t(
            "A hint makes this game assisted: it keeps its points, but earns no rank or record."
        )
        words = cost if costs_something(game) else t("Clues need a row to reason from.")
        clue = button("hint.clue", t("Give me a clue"), "clue", "primary")
        buttons = [clue if game.guesses else NOTHING, guess_button(state)]
        return hint_box(t, when(costs_something(game), 'data-testid="help-cost"'), words, buttons)


class Thinking(Advice):
    def draw(self, state: State) -> Html:
        t = state.t
        return hint_box(t, NOTHING, muted(t("Thinking…")), [guess_button(state)])
