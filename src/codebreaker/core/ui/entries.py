"""The large buttons of a screen that lists places to go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.registry import menu_items
from codebreaker.core.ui.html import html
from codebreaker.core.ui.pieces import button, icon

if TYPE_CHECKING:
    from codebreaker.core.registry import MenuItem
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def entries(t: Translator, menu: str) -> list[Html]:
    return [_entry(t, item) for item in menu_items(menu)]


def _entry(t: Translator, item: MenuItem) -> Html:
    label = html(
        '<span class="badge">{picture}</span><span><b>{name}</b> <small>{purpose}</small></span>'
        "{arrow}",
        picture=icon(item.icon),
        name=item.label(t),
        purpose=item.purpose(t) if item.purpose else "",
        arrow=icon("next"),
    )
    return button(item.action, label, item.test_id, "entry")
