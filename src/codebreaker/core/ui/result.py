"""The card that takes the controls' place when a game of any kind is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui import notices
from codebreaker.core.ui.html import NOTHING, html, region

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.ui.html import Html


def frame(state: State, parts: list[Html]) -> Html:
    """With any notice, and any text that has been shared."""
    shared = state.active.shared
    section = html(
        '<section id="result" class="result" aria-labelledby="outcome">{parts}{notice}{shared}'
        "</section>",
        parts=parts,
        notice=notices.notice(state.notice),
        shared=html('<pre data-testid="share-text" data-reveal>{text}</pre>', text=shared)
        if shared
        else NOTHING,
    )
    return region("result", section)
