"""The review of a finished game: the accuracy and the takeaway, and then each guess."""

from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import State
from codebreaker.core.coach.dodging import dodging_takeaway
from codebreaker.core.coach.takeaway import Takeaway, own_count, takeaway
from codebreaker.core.features.review import words
from codebreaker.core.features.review.actions import Review
from codebreaker.core.features.review.turns import turn_list
from codebreaker.core.features.shared.clue_view import solution_steps
from codebreaker.core.features.shared.grading import takeaway_box
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import (
    button,
    button_row,
    card,
    lesson_link,
    muted,
    small_code,
    small_row,
)
from codebreaker.core.ui.result import share_button, shared_text
from codebreaker.core.words import phrases


def title(t: Translator) -> str:
    return t("Review")


def content(state: State, review: Review) -> list[Html]:
    t = state.t
    return [
        _overview(t, review),
        turn_list(t, review),
        _solution(t, review),
        _ending(state, review),
    ]


def _overview(t: Translator, review: Review) -> Html:
    game, parts = review.game, []
    if review.story:
        graded = _accuracy(t, review.story.accuracy) if game.has_accuracy else NOTHING
        parts = [graded, _takeaway(t, game, takeaway(t, game, review.story.prices))]
    elif review.plans is not None:
        parts = [_takeaway(t, game, dodging_takeaway(t, game, review.plans))]
    elif game.guesses:
        parts = [_progress(t, review)]
    return card("overview", words.ending(t, game), parts)


def _accuracy(t: Translator, value: int) -> Html:
    return html(
        '<p class="accuracy" data-testid="accuracy" data-value="{value}"><b>{value}%</b>'
        " {name}</p>",
        value=value,
        name=t("accuracy"),
    )


def _takeaway(t: Translator, game: Game, found: Takeaway) -> Html:
    """With the row that it is about."""
    lesson = lesson_link(found.habit, t("Lesson")) if found.habit else NOTHING
    its_row = small_row(t, game.mode, game.rows[found.row - 1]) if found.row else NOTHING
    return html("{parts}", parts=[takeaway_box(t, found, [found.words, lesson]), its_row])


def _progress(t: Translator, review: Review) -> Html:
    return html(
        '<div class="story pending"><label>{label} <progress max="{all}" value="{done}">'
        "</progress></label>{button}</div>",
        label=t("The review was cut short.") if review.has_failed else t("Thinking…"),
        all=len(review.game.guesses),
        done=len(review.turns),
        button=button("reload", t("Try again"), "try-again", "small")
        if review.has_failed
        else button("back", t("Cancel"), "cancel-review", "small"),
    )


def _solution(t: Translator, review: Review) -> Html:
    if not review.solution:
        return NOTHING
    steps = solution_steps(t, review.game.mode, review.solution)
    return card("solution", t("How the rows settle the code"), [steps])


def _ending(state: State, review: Review) -> Html:
    """Which game it was, and what its figures mean."""
    t, game, story = state.t, review.game, review.story
    secret = html(
        '<p class="small-row">{label} {secret}</p>',
        label=phrases.secret_was(t, game),
        secret=small_code(t, game.mode, game.secret),
    )
    parts = [secret]
    if story and own_count(game):
        said = words.skill_and_luck(t, game, story)
        note = t("A guess’s price is the points that it loses on average against perfect play.")
        if not story.exact:
            note += " " + t("≈ marks an estimate: too many codes were left to try everything.")
        sums = html('<p data-testid="review-story">{text}</p>', text=said)
        parts += [sums, muted(note)]
    if review.is_in_history:
        is_challenge = game.slot.kind == "challenge" and not game.duplicate
        again = button("play " + game.slot.text, t("Open the challenge"), "compare")
        parts.append(button_row([share_button(t, game.id), again if is_challenge else NOTHING]))
    name = " · ".join([kind_of(game).title(t, game), phrases.points(t, game.score)])
    return card("ending", name, parts + [shared_text(state.active.shared)])
