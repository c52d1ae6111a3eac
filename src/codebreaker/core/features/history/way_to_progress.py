"""The way from the history to the progress screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui.html import html
from codebreaker.core.ui.pieces import button, icon

if TYPE_CHECKING:
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def way_to_progress(t: Translator) -> Html:
    text = html(
        "<span><b>{name}</b> <small>{question}</small></span>",
        name=t("Progress"),
        question=t("Are you getting better, luck apart?"),
    )
    return button("screen progress", [text, icon("next")], "open-progress", "way-to-progress")
