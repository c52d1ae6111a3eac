"""The way from the history to the progress screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.view.html import html
from codebreaker.core.view.pieces import button, icon

if TYPE_CHECKING:
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator


def way_to_progress(t: Translator) -> Html:
    text = html(
        "<span><b>{name}</b> <small>{question}</small></span>",
        name=t("Progress"),
        question=t("Are you getting better, luck apart?"),
    )
    return button("screen progress", [text, icon("next")], "open-progress", "way-to-progress")
