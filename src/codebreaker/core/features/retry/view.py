"""A retry: the earlier rows, and under them the guess first played beside the one tried."""

from codebreaker.core.app.state import State
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.features.retry import words
from codebreaker.core.features.retry.attempt import attempt_of, findings_of, is_practice, is_settled
from codebreaker.core.features.shared.grading import verdict_tag
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.translator import Translator
from codebreaker.core.ui import controls, lines
from codebreaker.core.ui.controls import controls_of, tool_row
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, icon_button, small_code, tool_button


def retry_scene(state: State) -> Scene:
    t, game = state.t, state.game
    number, is_done = len(game.guesses) + 1, is_settled(state.active)
    best = tool_button("retry.best", "help", t("Hint"), "retry-best")
    if is_practice(game):
        way_out = button("new", t("Skip"), "next", "quiet small")
    else:
        way_out = icon_button("new", "close", t("Close"), "leave-retry")
    return Scene(
        name="puzzle",
        title=t("Retry guess {number}", number=number),
        buttons=NOTHING if is_done else way_out,
        lid=lines.lid(state, t.day(attempt_of(game).day, False)),
        rows=lines.listed(state, [lines.played(state), lines.draft(state, number)]),
        words=advice(state),
        counter=controls.counter(state),
        controls=_onward(t) if is_done else controls.controls(state, best),
    )


def _onward(t: Translator) -> Html:
    buttons = [
        button("erase", t("Try another"), "try-another"),
        button("new", t("Next puzzle"), "next", "check primary"),
    ]
    return controls_of([tool_row(buttons)])


def advice(state: State) -> Html:
    findings = findings_of(state.active)
    t, game, attempt = state.t, state.game, attempt_of(state.game)
    first, price = findings.prices.get(attempt.first), findings.prices.get(attempt.tried)
    guesses = [_guess(state, "retry-first", t("You played"), attempt.first, first)]
    if attempt.tried:
        guesses.append(_guess(state, "retry-cost", t("This time"), attempt.tried, price))
    if findings.best:
        guesses.append(_best(state, findings.best))
    said: object
    if first and price:
        said = words.comparison(t, game.mode, price, first)
    elif (attempt.tried or not first) and not state.active.thinking:
        said = button("retry.work", t("Work out the price"), "try-again", "small")
    else:
        said = t("Working out the price…") if attempt.tried else words.invitation(t, game, first)
    return html(
        '<div class="retried{long}"><dl>{guesses}</dl>'
        '<p data-testid="retry-words">{said}</p></div>',
        long=when(game.mode.board.cells > 4, "long"),
        guesses=guesses,
        said=said,
    )


def _guess(state: State, name: str, label: str, guess: str, price: Price | None) -> Html:
    t, mode, priced = state.t, state.game.mode, NOTHING
    if price:
        priced = html(
            '<span class="priced" data-testid="{name}" data-value="{cost}" data-code="{guess}"'
            ' data-verdict="{verdict}">{tag}<span>{charge}</span></span>',
            name=name,
            cost=price.cost.decimal(3),
            guess=guess,
            verdict=price.verdict,
            tag=verdict_tag(t, price),
            charge=words.charge(t, mode, price),
        )
    return _line(label, small_code(t, mode, guess), priced)


def _best(state: State, guess: str) -> Html:
    t = state.t
    code = html(' data-code="{guess}"', guess=guess)
    use = button("retry.use", t("Try it"), "retry-use", "small", code)
    return _line(t("A best guess"), small_code(t, state.game.mode, guess), use)


def _line(label: str, code: Html, rest: Html) -> Html:
    return html(
        "<div><dt>{label}</dt><dd>{code}</dd><dd>{rest}</dd></div>",
        label=label,
        code=code,
        rest=rest,
    )
