"""The review of a finished game: its story, and then its guesses as the worker prices them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.dodging import dodging_takeaway
from codebreaker.core.coach.takeaway import not_graded, own_count, takeaway
from codebreaker.core.compat import remember
from codebreaker.core.features.review import words
from codebreaker.core.features.review.board import finished_board
from codebreaker.core.features.review.turns import turn_list
from codebreaker.core.ui.card import card, muted
from codebreaker.core.ui.clue_view import solution_steps
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, small_code
from codebreaker.core.ui.verdicts import accuracy, takeaway_box
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.coach.prices.story import Story
    from codebreaker.core.features.review.actions import Review
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def title(t: Translator) -> str:
    return t("Review")


def content(state: State, review: Review) -> Html:
    t = state.t
    return html(
        '<div class="beside">{board}<div class="account">{parts}</div></div>',
        board=finished_board(review),
        parts=[_overview(t, review), turn_list(t, review), _solution(t, review), _notes(t, review)],
    )


def _overview(t: Translator, review: Review) -> Html:
    game = review.game
    parts = [_heading(t, game)]
    if review.story:
        parts.append(_story(t, game, review.story))
    elif review.plans is not None:
        box = takeaway_box(t, dodging_takeaway(t, game, review.plans))
        parts.append(html('<div class="graded">{box}</div>', box=box))
    elif game.guesses:
        parts.append(_progress(t, review))
    return card("overview", words.ending(t, game), parts)


@remember(2)
def _heading(t: Translator, game: Game) -> Html:
    return html(
        '<p class="codes"><span>{title}</span> '
        '<span class="its-secret">{label} {secret}</span></p>',
        title=phrases.game_title(t, game) + " · " + phrases.points(t, game.score),
        label=phrases.secret_was(t, game),
        secret=small_code(t, game.mode, game.secret),
    )


@remember(2)
def _story(t: Translator, game: Game, story: Story) -> Html:
    found = takeaway(t, game, story.prices)
    return html(
        '<div class="graded">{accuracy}{takeaway}</div>'
        '<p class="story" data-testid="review-story">{sums} {helped}</p>',
        accuracy=accuracy(t, story.accuracy) if game.has_accuracy else NOTHING,
        takeaway=takeaway_box(t, found),
        sums=words.skill_and_luck(t, game, story),
        helped=not_graded(t) if game.assisted and found.row else "",
    )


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


def _notes(t: Translator, review: Review) -> Html:
    if not (review.story and own_count(review.game)):
        return NOTHING
    note = t("A guess’s price is the points that it loses on average against perfect play.")
    if not review.story.exact:
        note += " " + t("≈ marks an estimate: too many codes were left to try everything.")
    return muted(note)
