"""The strip at the foot of the board, which is there only while it has something to say."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.feature import feature
from codebreaker.core.app.loading import RESULT, is_loaded
from codebreaker.core.compat import remember
from codebreaker.core.ui import notices
from codebreaker.core.ui.html import NOTHING, html, region, when
from codebreaker.core.ui.pieces import peg
from codebreaker.core.words import pegs, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.rules.board import Feedback
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def coach(state: State, standing: Html = NOTHING) -> Html:
    """`standing` is said when nothing else is, in place of what a newcomer is told."""
    said = _said(state, standing) if state.is_on_board and not state.game.finished else []
    return aside(state, said)


def aside(state: State, said: list[Html]) -> Html:
    """Under the rows on a phone, and beside them where there is room."""
    speaking = when(any(one.markup for one in said), "speaking")
    strip = html('<div id="coach" class="coach{style}">{said}</div>', style=speaking, said=said)
    return html('<div class="aside">{parts}</div>', parts=[region("coach", strip), _notes(state)])


def _notes(state: State) -> Html:
    """A newcomer's first board has none, until they ask."""
    game = state.game
    is_wanted = game.guesses or state.summary.played or state.active.has_notes_in_hand
    has_rows = state.is_on_board and game.status == "playing" and not state.screen.question
    if not (is_wanted and has_rows and state.kind.has_notes and is_loaded(state, RESULT)):
        return NOTHING
    from codebreaker.core.ui.notes_grid import notes_grid

    return notes_grid(state)


def _said(state: State, standing: Html) -> list[Html]:
    t, game, active, against = state.t, state.game, state.active, state.contradicted_rows
    said = [notices.notice(state.notice)] if state.notice else []
    if game.paused:
        return said
    if state.row_warning and not said:
        said.append(notices.notice(state.row_warning, "quiet"))
    if active.is_swapping:
        said.append(html("<p>{text}</p>", text=t("Choose two cells to swap.")))
    elif against is not None:
        said.append(html("<p>{text}</p>", text=phrases.row_check_verdict(t, against)))
    advice = active.clue or active.advice
    draw_advice = advice and advice.feature and feature(advice.feature).draw_advice
    if draw_advice:
        said.append(draw_advice(state))
    if said or standing is not NOTHING:
        return said or [standing]
    if state.explains_pegs and game.id and not active.has_notes_in_hand:
        said = [legend(t, game.mode, game.rows[-1][1] if game.guesses else None)]
    is_early = len(game.guesses) == 1 or (said and not game.guesses)
    if (
        state.explains_pegs
        and is_early
        and state.allows_help
        and state.kind.has_best_scores
        and not game.assisted
    ):
        text = t("Asking for help keeps a game out of best scores.")
        said.append(html('<small data-testid="help-cost">{text}</small>', text=text))
    return said


@remember(4)
def legend(t: Translator, mode: Mode, latest: Feedback | None) -> Html:
    """The latest row's pegs in words, or before any row what each kind of peg means."""
    lines = (
        pegs.meanings(t, mode, latest) if latest else zip(("solid", "hollow"), pegs.legend(t, mode))
    )
    items = [
        html("<li>{peg}{text}</li>", peg=peg(kind) if kind else NOTHING, text=text)
        for kind, text in lines
    ]
    return html('<ul class="legend" role="list" data-testid="legend">{items}</ul>', items=items)
