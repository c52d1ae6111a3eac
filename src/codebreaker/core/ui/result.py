"""The card that takes the controls' place when a game of any kind is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.feature import feature
from codebreaker.core.registry import has_feature
from codebreaker.core.ui import notices
from codebreaker.core.ui.html import NOTHING, html, region
from codebreaker.core.ui.pieces import button

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def frame(state: State, parts: list[Html]) -> Html:
    """With any notice, and any text that has been shared. A solution stands in for its parts."""
    solution = state.active.clue
    draw = solution and feature(solution.feature).draw_advice
    parts = [draw(state)] if draw else parts
    section = html(
        '<section id="result" class="result" aria-labelledby="outcome">{parts}{notice}{shared}'
        "</section>",
        parts=parts,
        notice=notices.notice(state.notice),
        shared=shared_text(state.active.shared),
    )
    return region("result", section)


def shared_text(text: str) -> Html:
    return (
        html('<pre data-testid="share-text" data-reveal>{text}</pre>', text=text)
        if text
        else NOTHING
    )


def solution_button(t: Translator) -> Html:
    return button("clue.solve", t("Solution"), "show-solution") if has_feature("clue") else NOTHING
