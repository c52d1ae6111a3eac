"""The other boards, by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds.own import playable_mode
from codebreaker.core.view.card import card
from codebreaker.core.view.pieces import button
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html
    from codebreaker.core.wording.translator import Translator

_NAMED = ("3x4", "4x6-unique", "4x10-unique", "6x8")


def title(t: Translator) -> str:
    return t("More games")


def content(state: State, _: object) -> Html:
    t = state.t
    named = [
        button("play " + name, phrases.mode_name(t, playable_mode(name)), "board-" + name)
        for name in _NAMED
    ]
    return card("named", t("Other boards"), named)
