"""One button for each answer that a guess can get."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import remember
from codebreaker.core.features.solver import words
from codebreaker.core.rules.board import possible_feedback
from codebreaker.core.ui.html import html, region, when
from codebreaker.core.ui.pieces import button, peg, pegs
from codebreaker.core.words.pegs import counted

if TYPE_CHECKING:
    from codebreaker.core.rules.board import Feedback
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


@remember(4)
def answers(t: Translator, mode: Mode, given: Feedback | None, is_waiting: bool) -> Html:
    cells = mode.board.cells
    buttons = [_answer(t, mode, answer, given == answer) for answer in possible_feedback(cells)]
    element = html(
        '<div id="answers" class="answers of-{cells}" role="group" aria-labelledby="which-pegs"'
        ' tabindex="-1"{waiting}><p id="which-pegs">{ask}</p>{buttons}</div>',
        cells=cells,
        waiting=when(is_waiting, 'aria-disabled="true"'),
        ask=words.ask_for_pegs(t, mode) if mode.as_digits else _named_pegs(t),
        buttons=buttons,
    )
    return region("answers", element)


def _named_pegs(t: Translator) -> Html:
    """By what they mean: in the dark theme a solid peg is as light as a real white one."""
    return html(
        "{ask} {solid} {right} {hollow} {wrong}",
        ask=t("Its pegs:"),
        solid=peg("solid"),
        right=t("right place"),
        hollow=peg("hollow"),
        wrong=t("wrong place"),
    )


@remember(64)
def _answer(t: Translator, mode: Mode, answer: Feedback, is_given: bool) -> Html:
    solid, hollow = answer
    attributes = html(
        ' aria-label="{name}" title="{name}"{given}',
        name=counted(t, mode, answer),
        given=when(is_given, 'aria-current="true"'),
    )
    return button(
        f"solver.answer {solid} {hollow}",
        face(t, mode, answer),
        f"answer-{solid}-{hollow}",
        "answer odd" if solid % 2 else "answer",
        attributes,
    )


def face(t: Translator, mode: Mode, answer: Feedback) -> Html:
    """The pegs as a row shows them; or bulls and cows as they are written on paper."""
    if not mode.as_digits or mode.board.cells > 4:  # Seven in a line have no room for words.
        return pegs(answer, mode.board.cells)
    return html(
        '<span class="tally" aria-hidden="true">{text}</span>',
        text=t("{bulls}B {cows}C", bulls=answer[0], cows=answer[1]),
    )
