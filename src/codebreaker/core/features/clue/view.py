"""A clue, under the rows or beside them: first its question, and then its reason."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.sentences import correction_sentences, sentences
from codebreaker.core.coach.clues.terms import Terms, technique_name
from codebreaker.core.features.clue import solution, words
from codebreaker.core.features.clue.actions import ShownClue, readable
from codebreaker.core.game.notes import NO_NOTES
from codebreaker.core.ui.clue_view import drawn, drawn_reason, explanation, test_hooks
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, icon_button, lesson_link

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.coach.clues.facts import Mark
    from codebreaker.core.ui.html import Html


def advice(state: State) -> Html:
    t, game, shown = state.t, state.game, state.active.clue
    if isinstance(shown, solution.ShownSolution):
        return solution.draw(state, shown)
    assert isinstance(shown, ShownClue)
    terms, clue, wrong = Terms(t, game.mode.as_digits), shown.result.clue, shown.result.correction
    if wrong:
        title = t("Notes that clash") if wrong.marks[1:] else t("A wrong note")
        hooks = _hooks_of(wrong.marks)
        said = correction_sentences(terms, game.mode.board, wrong)
        are_there = all(game.notes.state(place, s) == state for place, s, state in wrong.marks)
        body = [_paragraph(drawn(terms, said.question))] if are_there else []
        body.append(drawn_reason(t, game.mode, said))
    elif clue:
        title = technique_name(t, clue.technique, terms.as_digits)
        hooks = html('data-testid="clue-fact"{more}', more=test_hooks(clue))
        body = [
            explanation(t, game.mode, clue, lesson_link(clue.technique, t("Lesson")))
            if game.is_clue_revealed
            else _paragraph(drawn(terms, sentences(terms, clue).question))
        ]
    else:
        title, hooks = t("No new clue"), html('data-testid="clue-outlook"')
        body = [_paragraph(words.no_clue(t, game, shown.result))]
    return html(
        '<div class="clue" {hooks}><div class="clue-head">{earlier}<b>{title}</b>{action}{close}'
        "</div>{body}</div>",
        hooks=hooks,
        earlier=NOTHING if wrong else _earlier(state, shown),
        title=title,
        action=_action(state, shown),
        close=icon_button("clue.close", "close", t("Put the clue away"), "close-clue"),
        body=body,
    )


def _hooks_of(marks: list[Mark]) -> Html:
    """With the symbol and the cell, where the notes share one."""
    place, symbol, _ = marks[0]
    has_one_symbol = all(mark[1] == symbol for mark in marks)
    has_one_cell = place and all(mark[0] == place for mark in marks)
    return html(
        'data-testid="wrong-note"{symbol}{cell}',
        symbol=html(' data-symbol="{symbol}"', symbol=symbol) if has_one_symbol else NOTHING,
        cell=html(' data-cell="{cell}"', cell=place) if has_one_cell else NOTHING,
    )


def _paragraph(content: object) -> Html:
    return html('<p class="reason">{content}</p>', content=content)


def _earlier(state: State, shown: ShownClue) -> Html:
    t = state.t
    numbers = [n for n in readable(state.game) if n < shown.number or not shown.number]
    if not numbers:
        return NOTHING
    return icon_button(f"clue.read {numbers[-1]}", "previous", t("The clue before"), "earlier-clue")


def _action(state: State, shown: ShownClue) -> Html:
    t, game, result = state.t, state.game, shown.result
    can_mark = shown.applied_to(game) is not game.notes
    if result.correction:
        label = t("Lift them") if result.correction.marks[1:] else t("Lift it")
        return button("clue.mark", label, "mark-clue", "small") if can_mark else NOTHING
    if result.clue and not game.is_clue_revealed:
        return button("clue.reveal", t("Tell me"), "reveal-clue", "small")
    if can_mark:
        return button("clue.mark", t("Mark"), "mark-clue", "small")
    if not result.clue or shown.applied_to(game.replace(notes=NO_NOTES)).is_empty:
        return NOTHING
    return html('<span class="done">{icon}{text}</span>', icon=icon("done"), text=t("Marked"))
