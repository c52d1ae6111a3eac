"""The settings, the backup, and the values that were set aside as damaged."""

from typing import Any

from codebreaker.core.app import jobs, screens
from codebreaker.core.app.state import Question, State
from codebreaker.core.app.step import WIN_SOUND, Step
from codebreaker.core.compat import Value
from codebreaker.core.features.settings.erasing import ERASE
from codebreaker.core.html import NOTHING, Html, html, region
from codebreaker.core.protocol import Scanned
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_settings
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import (
    button,
    button_row,
    card,
    choices,
    icon,
    muted,
    pressed,
    question,
    switch,
)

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
    changes: dict[str, Any] = {name: value if is_value else not _is_on(state, name)}
    chosen = tuple(sorted(set(state.settings.chosen) | {name}))
    state.apply(state.settings.replace(chosen=chosen, **changes))
    step.write(keys.SETTINGS, dump_settings(state.settings))
    if name == "sound":
        step.sound(WIN_SOUND)


def _is_on(state: State, name: str) -> bool:
    return state.explains_pegs if name == "explain" else bool(getattr(state.settings, name))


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
        switch("set-" + name, "settings.set " + name, _is_on(state, name), *words)
        for name, words in _switches(t)
        if name != "vibration" or state.vibrates
    ]
    return [
        card(
            "look",
            t("Language and theme"),
            [choices(t("Language"), languages), choices(t("Theme"), themes)],
        ),
        card("switches", t("While playing"), switches),
        _games_card(state),
        _job(state),
        _aside_card(state, aside.count) if aside.count else NOTHING,
    ]


def _switches(t: Translator) -> list[tuple[str, tuple[str, str]]]:
    row_check = t(
        "Shows which earlier rows a full row contradicts. The game then counts as "
        "assisted, with no best score. Not in today’s daily."
    )
    return [
        ("clock", (t("Show the clock"), t("Hidden, it still runs, and the score is the same."))),
        ("explain", (t("Pegs in words"), t("Explains the latest row."))),
        ("digits", (t("Digits on the symbols"), t("Each symbol also shows its number."))),
        ("sound", (t("Sounds"), t("For the pegs, and for the end of a game."))),
        ("vibration", (t("Vibration"), t("A short one for a win."))),
        (
            "shortcuts",
            (
                t("Single-key shortcuts"),
                t("Digits place symbols. P pauses, N goes to the notes and Z undoes."),
            ),
        ),
        ("row_check", (t("Row check"), row_check)),
    ]


def _games_card(state: State) -> Html:
    t, count = state.t, state.summary.played
    played = html(
        '<p data-testid="played" data-value="{count}">{text}</p>',
        count=count,
        text=t.plural("{n} finished game", "{n} finished games", count),
    )
    text = t(
        "Games live in this browser only. A backup holds your history, games in progress and "
        "settings. On an iPhone, the Home Screen app starts empty: import a backup there."
    )
    chooser = html(
        '<label class="button">{icon}{label}<input type="file" id="import" data-testid="import"'
        ' data-change="backup.import" accept=".json,.txt,application/json"></label>',
        icon=icon("import"),
        label=t("Import"),
    )
    export = button("backup.export", [icon("export"), t("Export")], "export")
    erase = button("settings.ask-to-erase", t("Erase history"), "erase-history", "quiet danger")
    if state.screen.question is ERASE:
        asked = t(
            "Erase every finished game, with the best scores and the streak? There is no undo."
        )
        erase = question(asked, t("Keep them"), "settings.erase-for-good", t("Erase everything"))
    parts = [played, muted(text), button_row([export, chooser]) if export.markup else NOTHING]
    return card("backup", t("Your games"), parts + [erase] * bool(count))


def _job(state: State) -> Html:
    t, job = state.t, state.job
    if not job or job.name == "erase":
        return NOTHING
    labels = {"rebuild": t("Counting…"), "export": t("Exporting…"), "import": t("Importing…")}
    bar = html(
        '<label id="job" class="job">{label} <progress max="50" value="{done}"></progress></label>',
        label=labels[job.name],
        done=50 * job.done // max(job.total, 1),
    )
    return region("job", bar)


def _aside_card(state: State, count: int) -> Html:
    t = state.t
    text = t.plural(
        "{n} stored value could not be read, and is kept as it was found.",
        "{n} stored values could not be read, and are kept as they were found.",
        count,
    )
    if state.screen.question is CLEAR:
        controls = question(
            t("Clear them? There is no undo."),
            t("Keep them"),
            "settings.clear",
            t("Clear"),
        )
    else:
        buttons = [
            button("settings.download", [icon("export"), t("Download")], "download-aside"),
            button("settings.ask-to-clear", t("Clear"), "clear-aside", "quiet danger"),
        ]
        controls = button_row(buttons)
    return card("aside-values", t("Damaged data"), [muted(text), controls])
