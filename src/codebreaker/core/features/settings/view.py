"""The settings screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.ui.card import card, choices, muted, switch
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, icon, pressed, question

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.features.settings.actions import SetAside
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def title(t: Translator) -> str:
    return t("Settings")


def content(state: State, aside: SetAside) -> list[Html]:
    t, settings = state.t, state.settings
    languages = [
        button(
            "settings.set language=" + tag,
            state.languages[tag],
            "language-" + tag,
            attributes=html(' lang="{tag}"{on}', tag=tag, on=pressed(tag == t.language)),
        )
        for tag in sorted(state.languages)
    ]
    themes = [
        button(
            "settings.set theme=" + theme,
            label,
            "theme-" + (theme or "system"),
            attributes=pressed(theme == settings.theme),
        )
        for theme, label in (("", t("System")), ("light", t("Light")), ("dark", t("Dark")))
    ]
    switches = [
        switch("set-" + name, "settings.set " + name, getattr(settings, name), *words)
        for name, words in _switches(t)
    ]
    return [
        card("language", t("Language"), choices(t("Language"), languages)),
        card("theme", t("Theme"), choices(t("Theme"), themes)),
        card("switches", t("Play"), switches),
        _aside_card(state, aside.count) if aside.count else NOTHING,
    ]


def _switches(t: Translator) -> list[tuple[str, tuple[str, str]]]:
    row_check = t(
        "Shows which earlier rows a full row contradicts. The game then counts as "
        "assisted, with no best score. Not in today’s daily."
    )
    return [
        ("clock", (t("Show the clock"), t("Hidden, it still runs, and the score is the same."))),
        ("explain", (t("Pegs in words"), t("Explains the latest row, as in your first games."))),
        ("digits", (t("Digits on the symbols"), t("Each symbol also shows its number."))),
        ("sound", (t("Sounds"), t("Quiet notes for the pegs, and for the end of a game."))),
        ("vibration", (t("Vibration"), t("A short one for a win, where the device has it."))),
        (
            "shortcuts",
            (
                t("Single-key shortcuts"),
                t("Digits place symbols. P pauses, S swaps, N takes the notes and Z undoes."),
            ),
        ),
        ("row_check", (t("Row check"), row_check)),
    ]


def _aside_card(state: State, count: int) -> Html:
    t = state.t
    text = t.plural(
        "{n} stored value could not be read, and is kept as it was found.",
        "{n} stored values could not be read, and are kept as they were found.",
        count,
    )
    if state.screen.question:
        controls = question(
            t("Clear them? There is no undo."),
            t("Keep them"),
            "settings.clear",
            t("Clear"),
            "danger",
        )
    else:
        buttons = [
            button("settings.download", [icon("export"), t("Download")], "download-aside"),
            button("settings.ask-to-clear", t("Clear"), "clear-aside", "quiet danger"),
        ]
        controls = html('<div class="buttons">{buttons}</div>', buttons=buttons)
    return card("aside-values", t("Damaged data"), [muted(text), controls])
