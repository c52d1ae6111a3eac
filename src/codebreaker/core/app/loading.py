"""Loading on demand.

A **part** is a feature, or the result. It needs some **chunks** of code, which
other parts may share, and each chunk may have words in a language: `review` and `review.ru`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.translator import Translator

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step, Task
    from codebreaker.core.protocol import Loaded, Words

PAGE = "page"  # the chunk of the first screen, whose code is always there
RESULT = "result"
# What the page imports only once that part has come.
RESULT_MODULES = [
    "ui/result_card.py",
    "ui/versus.py",
    "ui/notes_grid.py",
    "ui/file_text.py",
    "ui/rehearsal.py",
    "app/audit.py",
]
AHEAD = "ahead"  # the channel of what nobody is waiting for, and which fails in silence


def is_loaded(state: State, part: str) -> bool:
    return not _missing(state, part)


def load_then(
    step: Step, part: str, then: Task, otherwise: Task | None = None, channel: str = ""
) -> None:
    """Go on once a part is here in the player's language, which is usually at once."""
    otherwise = otherwise or (_do_nothing if channel == AHEAD else say_failed)
    _load(step, channel or "load " + part, _missing(step.state, part), then, otherwise)


def say_failed(step: Step) -> None:
    t = step.state.t
    step.notify(t("This could not be loaded. Check your connection, and try again."))


def load_all(step: Step, parts: list[str]) -> None:
    """In idle time, so that later uses are instant. After a failure the rest wait for their use."""

    def go_on(step: Step) -> None:
        step.later(AHEAD, lambda step: load_all(step, parts[1:]), idle=True)

    if parts:
        load_then(step, parts[0], go_on, channel=AHEAD)


def after_event(step: Step, old: State) -> None:
    """Fetch what the new state cannot be shown without."""
    state = step.state
    if state.settings is not old.settings and old.game.id:
        switch_language(step, _do_nothing, "language")
    takes_notes = state.active.has_notes_in_hand and not old.active.has_notes_in_hand
    has_ended = state.game.finished and (state.game.id != old.game.id or not old.game.finished)
    if takes_notes or has_ended or (state.shows_file and not old.shows_file):
        load_then(step, RESULT, _do_nothing)


def switch_language(step: Step, then: Task, channel: str) -> None:
    """Change to the language that the player wants, once every loaded chunk has its words."""
    state = step.state
    tag = state.settings.language
    tag = tag if tag in state.languages else state.browser_language
    names = [name.partition(".") for name in state.unloaded]
    wanted = [chunk + "." + tag for chunk, _, of in names if of == tag]

    def change(step: Step) -> None:
        known = step.state.translators + (step.state.t,)
        step.state.t = next(one for one in known if one.language == tag)
        step.state.translators = tuple(one for one in known if one.language != tag)
        then(step)

    def fail(step: Step) -> None:
        say_failed(step)
        then(step)

    step.stop(channel)
    missing = [name for name in wanted if name.partition(".")[0] not in state.unloaded]
    _load(step, channel, missing, change, fail)


def _missing(state: State, part: str) -> list[str]:
    names = state.chunks[part] + [chunk + "." + state.t.language for chunk in state.chunks[part]]
    return [name for name in names if name in state.unloaded]


def _load(step: Step, channel: str, missing: list[str], then: Task, otherwise: Task) -> None:
    def on_loaded(step: Step, loaded: Loaded) -> None:
        if loaded["words"] is None:
            otherwise(step)
            return
        for words in loaded["words"]:
            _learn(step.state, words)
        step.state.unloaded = tuple(name for name in step.state.unloaded if name not in missing)
        then(step)

    if missing:
        step.request(channel, {"type": "load", "chunks": missing}, on_loaded)
    else:
        then(step)


def _learn(state: State, words: Words) -> None:
    """The page's words come first, and make a language's translator. The others add to it."""
    for translator in state.translators + (state.t,):
        if translator.language == words["language"]:
            translator.learn(words["messages"])
            return
    state.translators += (Translator(words["language"], words["locale"], words["messages"]),)


def _do_nothing(step: Step) -> None:
    pass
