"""The guide, as the build drew it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui.html import Html

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.translator import Translator

MARKUP = "<guide>"  # the message that holds it


def title(t: Translator) -> str:
    return t("Guide")


def content(state: State, _: object) -> Html:
    return Html(state.t.text_of(MARKUP))
