"""The review of a finished game, drawn turn by turn as the search answers."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.view.card import card, muted
from codebreaker.core.view.charts import column_chart
from codebreaker.core.view.html import NOTHING, html
from codebreaker.core.view.pieces import button, figures, small_code, small_row, tags
from codebreaker.core.wording import phrases, reviews
from codebreaker.core.wording.translator import rounded

if TYPE_CHECKING:
    from codebreaker.core.app.features.review import Review
    from codebreaker.core.app.state import State
    from codebreaker.core.game.review import Turn
    from codebreaker.core.rules.board import Row
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def title(t: Translator) -> str:
    return t("Review")


def content(state: State, review: Review) -> list[Html]:
    t, game = state.t, review.game
    turns = [_turn(t, game.mode, turn, game.rows[turn.number - 1]) for turn in review.turns]
    note = t(
        "“Best” means the fewest codes left on average. Skill is the choice of a guess; luck is "
        "how its pegs happened to fall."
    )
    return [
        _overview(t, review, review.is_thinking),
        html('<ol id="turns" class="turns">{turns}</ol>', turns=turns),
        muted(note),
    ]


def _overview(t: Translator, review: Review, searching: bool) -> Html:
    game, turns = review.game, review.turns
    if len(turns) == len(game.guesses):
        lead = html('<p class="lead">{text}</p>', text=reviews.lead(t, turns))
    else:
        lead = html(
            '<div class="lead"><label>{label} <progress max="{all}" value="{done}"></progress>'
            "</label>{cancel}</div>",
            label=t("Thinking…") if searching else t("The review was cut short."),
            all=len(game.guesses),
            done=len(turns),
            cancel=button("back", t("Cancel"), "cancel-review", "small")
            if searching
            else button("reload", t("Try again"), "try-again", "small"),
        )
    title = html(
        '<p class="aside"><span>{label}</span> {secret} <span>{title}</span></p>',
        label=t("The secret was"),
        secret=small_code(t, game.mode, game.secret),
        title=phrases.game_title(t, game) + " · " + phrases.points(t, game.score),
    )
    return card("overview", t("The turn that mattered most"), [lead, title, _fall(t, review)])


def _fall(t: Translator, review: Review) -> Html:
    """The counter after each guess, on a log scale: else all but one column would vanish."""
    counts = [review.game.mode.board.size] + [turn.after for turn in review.turns]
    is_crowded = len(review.game.guesses) > 5
    columns = [
        (
            str(index) if index else t("Start"),
            _caption(t, count, is_crowded),
            int(100 * log(count + 1)),
        )
        for index, count in enumerate(counts)
    ]
    waiting = range(len(counts), len(review.game.guesses) + 1)
    columns += [(str(index), "", 0) for index in waiting]
    title = t("Codes left after each guess")
    told = title + ": " + " → ".join([t.number(count) for count in counts])
    return html("<h4>{title}</h4>{chart}", title=title, chart=column_chart(told, columns))


def _caption(t: Translator, count: int, is_crowded: bool) -> str:
    if is_crowded and count >= 1000:
        return t("{thousands}k", thousands=rounded(count, 1000))
    return t.number(count) if count else "✓"


@remember(24)
def _turn(t: Translator, mode: Mode, turn: Turn, row: Row) -> Html:
    best, before = turn.best, turn.before
    facts: list[tuple[str, object]] = [
        (t("Codes before"), t.number(before)),
        (t("Expected after"), t.ratio(turn.total, before)),
        (t("Actually left"), t.number(turn.after)),
    ]
    return html(
        '<li id="turn-{number}" class="card turn" data-testid="review-row" data-best="{best}"'
        ' data-expected="{expected}" data-best-expected="{best_expected}">'
        '<div class="turn-head"><h3>{title}</h3>{row}<p class="tag {style}">{verdict}</p></div>'
        "{facts}<p>{remarks} {luck}</p>{rival}{left}</li>",
        number=turn.number,
        best=best.guess,
        expected=_hundredths(turn.total, before),
        best_expected=_hundredths(best.total, before),
        title=html('<span class="unseen">{word} </span>{n}', word=t("Guess"), n=turn.number),
        row=small_row(t, mode, row),
        style={"best": "good", "good": "good", "weak": "bad", "wasted": "bad"}.get(
            turn.verdict, ""
        ),
        verdict=reviews.verdict_name(t, turn),
        facts=figures("facts", facts),
        luck=tags(reviews.luck_names(t, turn)),
        remarks=" ".join(reviews.remarks(t, turn)),
        rival=NOTHING if best.guess == turn.guess or turn.is_last else _rival(t, mode, turn),
        left=_codes_left(t, mode, turn.left) if turn.left else NOTHING,
    )


def _rival(t: Translator, mode: Mode, turn: Turn) -> Html:
    return html(
        '<p class="aside"><span>{label}</span> {code} <span>{text}</span></p>',
        label=t("Just as good:") if turn.total == turn.best.total else t("Best guess:"),
        code=small_code(t, mode, turn.best.guess),
        text=reviews.rival_outcome(t, turn),
    )


def _codes_left(t: Translator, mode: Mode, codes: list[str]) -> Html:
    return html(
        '<p class="aside"><span>{label}</span> {codes}</p>',
        label=t("Still possible:"),
        codes=[small_code(t, mode, code) for code in codes],
    )


def _hundredths(total: int, codes: int) -> str:
    whole, part = divmod(rounded(100 * total, codes), 100)
    return f"{whole}.{part:02}"
