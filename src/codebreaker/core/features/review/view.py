"""The review of a finished game: its story, and the board as it ended."""

from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.state import State
from codebreaker.core.coach.dodging import dodging_takeaway
from codebreaker.core.coach.prices.price import Story
from codebreaker.core.coach.takeaway import not_graded, own_count, takeaway
from codebreaker.core.compat import remember
from codebreaker.core.features.review import words
from codebreaker.core.features.review.actions import Review
from codebreaker.core.features.review.turns import turn_list
from codebreaker.core.features.shared.clue_view import solution_steps
from codebreaker.core.features.shared.grading import accuracy, takeaway_box
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.board import Row
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, card, icon, muted, pegs, small_code, symbol
from codebreaker.core.words import phrases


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
        title=kind_of(game).title(t, game) + " · " + phrases.points(t, game.score),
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


def finished_board(review: Review) -> Html:
    """The row whose detail was opened last is lit."""
    game, lit = review.game, review.unfolded[-1:]
    as_digits = game.mode.as_digits
    element = html(
        '<div id="finished-board" class="finished-board" aria-hidden="true">'
        '<div class="secret-row"><i>{lock}</i>{secret}</div>{rows}{unused}</div>',
        lock=icon("unlocked"),
        secret=_code(game.secret, as_digits),
        rows=[_row(i + 1, row, as_digits, i in lit) for i, row in enumerate(game.rows)],
        unused=[
            _unused(index + 1, game.mode.board.cells)
            for index in range(len(game.guesses), game.mode.guesses)
        ],
    )
    return region("finished-board", element)


@remember(32)
def _row(number: int, row: Row, as_digits: bool, is_lit: bool) -> Html:
    return html(
        '<div class="played{lit}"><i>{number}</i>{code}{pegs}</div>',
        lit=when(is_lit, "chosen"),
        number=number,
        code=_code(row[0], as_digits),
        pegs=pegs(row[1], len(row[0])),
    )


@remember(32)
def _unused(number: int, cells: int) -> Html:
    return html(
        '<div class="unused"><i>{number}</i><span class="holes">{holes}</span></div>',
        number=number,
        holes=[html("<span></span>")] * cells,
    )


def _code(code: str, as_digits: bool) -> Html:
    return html('<span class="holes">{all}</span>', all=[symbol(one, as_digits) for one in code])
