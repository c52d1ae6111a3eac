"""A retry: the earlier rows, and under them the guess first played beside the one tried."""

from codebreaker.core.app.state import State
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.features.retry import words
from codebreaker.core.features.retry.attempt import (
    Findings,
    attempt_of,
    findings_of,
    is_practice,
    is_settled,
)
from codebreaker.core.features.shared.grading import verdict_tag
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.ui import board, controls, lines
from codebreaker.core.ui.board import aside
from codebreaker.core.ui.pieces import button, icon, notice, small_code


def game(state: State) -> list[Html]:
    if not state.is_on_board:
        return []
    t, game, findings = state.t, state.game, findings_of(state.active)
    parts = [
        board.lid(state, words.task(t, game, attempt_of(game).day)),
        lines.of_game(state, len(game.guesses) + 1),
        aside(state, [notice(state.notice), advice(state)]),
    ]
    the_table = board.table(board.frame(state, "puzzle", parts), _counter(state, findings))
    is_done = is_settled(state.active)
    heading = html('<p class="from">{text}</p>', text=t("A costly guess of your own"))
    top = [heading] * is_practice(game) + [_way_out(state)] * (not is_done)
    return [
        controls.status_bar(top),
        the_table,
        _onward(state) if is_done else controls.controls(state),
    ]


def _way_out(state: State) -> Html:
    t = state.t
    if is_practice(state.game):
        return button("new", [t("Move on"), icon("next")], "new-game", "quiet way-out")
    is_from_stats = state.trail and state.trail[-1].name == "history"
    name = t("To Stats") if is_from_stats else t("To the review")
    return button("new", [icon("previous"), name], "leave-retry", "quiet way-out")


def _onward(state: State) -> Html:
    t = state.t
    buttons = [
        button("erase", t("Try another"), "try-another"),
        button("new", t("Next puzzle"), "new-game", "primary"),
    ]
    return controls.frame([html('<div class="buttons onward">{all}</div>', all=buttons)])


def _counter(state: State, findings: Findings) -> Html:
    t = state.t
    is_busy = findings.wants_best and not findings.best and state.active.thinking
    return controls.counter_line(
        controls.codes_left(t, state.game.remaining),
        [
            button(
                "retry.best",
                [icon("hint"), t("A best guess")],
                "retry-best",
                "quiet help busy" if is_busy else "quiet help",
            )
        ],
    )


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
