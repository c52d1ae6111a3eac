"""The settings, and the values that were set aside as damaged."""

from typing import Any

from codebreaker.core.app import jobs, screens
from codebreaker.core.app.state import Question, State
from codebreaker.core.app.step import WIN_SOUND, Step
from codebreaker.core.compat import Value
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.protocol import Scanned
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_settings
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, card, choices, icon, muted, pressed, question, switch

CLEAR = Question()


class SetAside(Value):
    count: int = 0


def enter(step: Step, aside: SetAside | None) -> None:
    screens.set_state(step, aside or SetAside())
    step.scan("aside", keys.ASIDE, screens.while_on(SetAside, _on_counted))


def _on_counted(step: Step, _: SetAside, scanned: Scanned) -> None:
    screens.set_state(step, SetAside(count=scanned["count"]))


def change(step: Step, choice: str) -> None:
    """`theme=dark` sets a value, and `digits` flips a switch."""
    state = step.state
    name, is_value, value = choice.partition("=")
    changes: dict[str, Any] = {name: value if is_value else not getattr(state.settings, name)}
    chosen = tuple(sorted(set(state.settings.chosen) | {name}))
    state.apply(state.settings.replace(chosen=chosen, **changes))
    step.write(keys.SETTINGS, dump_settings(state.settings))
    if name == "sound":
        step.sound(WIN_SOUND)


def download(step: Step, _: str) -> None:
    name = f"codebreaker-set-aside-{step.state.today}.json"
    step.do({"type": "download-stored", "prefix": keys.ASIDE, "name": name})
    jobs.show_unsaved_file(step)


def clear(step: Step, _: str) -> None:
    if step.state.screen.question is CLEAR:
        screens.go_back(step)
        step.request(
            "aside", {"type": "erase", "prefix": keys.ASIDE}, lambda step, _: screens.enter(step)
        )


def title(t: Translator) -> str:
    return t("Settings")


def content(state: State, aside: SetAside) -> list[Html]:
    t, settings = state.t, state.settings
    languages = [
        button(
            "settings.set language=" + tag,
            state.translators[tag].locale["name"],
            "language-" + tag,
            attributes=html(' lang="{tag}"{on}', tag=tag, on=pressed(tag == t.language)),
        )
        for tag in sorted(state.translators)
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
