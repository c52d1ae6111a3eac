"""A file as text to copy, for a browser that saves none. The shell fills the field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui.html import html, region
from codebreaker.core.ui.pieces import icon_button

if TYPE_CHECKING:
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def file_text(t: Translator) -> Html:
    element = html(
        '<section id="file" class="card file"><label for="file-text">{text}</label>{close}'
        '<textarea id="file-text" data-testid="file-text" readonly></textarea></section>',
        text=t(
            "This browser cannot save a file. Select all of this text, copy it, and keep it as a "
            "text file: Import reads that."
        ),
        close=icon_button("close-file", "close", t("Close"), "close-file"),
    )
    return region("file", element)
