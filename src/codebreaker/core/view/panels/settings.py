"""The settings panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.view.html import aria, html
from codebreaker.core.view.panels.card import card, choices
from codebreaker.core.view.pieces import button, pressed

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.view.html import Html


def content(state: State) -> list[Html]:
    t, settings = state.t, state.settings
    languages = [
        button(
            "set language=" + tag,
            state.languages[tag].name,
            "language-" + tag,
            attributes=html(' lang="{tag}"{on}', tag=tag, on=pressed(tag == t.language)),
        )
        for tag in sorted(state.languages)
    ]
    themes = [
        button(
            "set theme=" + theme,
            label,
            "theme-" + (theme or "system"),
            attributes=pressed(theme == settings.theme),
        )
        for theme, label in (("", t("System")), ("light", t("Light")), ("dark", t("Dark")))
    ]
    switches = [
        _switch(
            "digits",
            settings.digits,
            t("Digits on the symbols"),
            t("Each symbol also shows its number."),
        ),
        _switch(
            "shortcuts",
            settings.shortcuts,
            t("Single-key shortcuts"),
            t("Digits place symbols; P, S and X pause, swap and cross out."),
        ),
        _switch(
            "row_check",
            settings.row_check,
            t("Row check"),
            t(
                "Shows which earlier rows a full row contradicts. The game then counts as "
                "assisted, with no best score. Not in today’s daily."
            ),
        ),
    ]
    return [
        card("language", t("Language"), choices(t("Language"), languages)),
        card("theme", t("Theme"), choices(t("Theme"), themes)),
        card("switches", t("Play"), switches),
    ]


def _switch(name: str, is_on: bool, label: str, explanation: str) -> Html:
    return html(
        '<button type="button" id="set-{name}" class="switch" role="switch" aria-checked="{on}"'
        ' data-do="set {name}"><span><b>{label}</b> <small>{explanation}</small></span>'
        '<span class="track"></span></button>',
        name=name,
        on=aria(is_on),
        label=label,
        explanation=explanation,
    )
