"""Loading on demand. A part is a feature's code (`review`) or its words (`review.ru`)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import module
from codebreaker.core.translator import DEFAULT_LANGUAGE, Translator

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step, Task
    from codebreaker.core.protocol import Loaded

PAGE = "page"  # the first screen, whose code is always there
RESULT = "result"
AHEAD = "ahead"  # the channel of what nobody is waiting for, and which fails in silence


def feature(name: str) -> Any:
    return module(f"features.{name}.actions")


def is_here(state: State, name: str) -> bool:
    return name not in state.unloaded and name + "." + state.t.language not in state.unloaded


def need(
    step: Step, name: str, then: Task, otherwise: Task | None = None, channel: str = ""
) -> None:
    """Go on once a feature is here in the player's language, which is usually at once."""
    wanted = [name, name + "." + step.state.t.language]
    otherwise = otherwise or (_rest if channel == AHEAD else say_failed)
    _load(step, channel or "need " + name, wanted, then, otherwise)


def say_failed(step: Step) -> None:
    t = step.state.t
    step.notify(t("This could not be loaded. Check your connection, and try again."))


def fetch_the_rest(step: Step) -> None:
    """In idle time, so that later uses are instant. A part that fails is left for its first use."""
    for name in [name for name in step.state.unloaded if "." not in name][:1]:
        need(step, name, lambda step: step.later(AHEAD, fetch_the_rest, True), channel=AHEAD)


def keep_up(step: Step, old: State) -> None:
    """Fetch what the new state cannot be shown without."""
    state = step.state
    if state.settings is not old.settings and old.game.id:
        speak(step, _rest, "language")
    if state.game.finished and (state.game.id != old.game.id or not old.game.finished):
        need(step, RESULT, _rest)


def speak(step: Step, then: Task, channel: str) -> None:
    """Change to the language that the player wants, once its words for all that is here are."""
    state = step.state
    tag = state.settings.language
    tag = tag if tag in state.languages else state.browser_language
    wanted = [
        name
        for name in state.unloaded
        if name.partition(".")[2] == tag and name.partition(".")[0] not in state.unloaded
    ]

    def change(step: Step) -> None:
        known = step.state.translators + (step.state.t,)
        step.state.t = next(one for one in known if one.language == tag)
        step.state.translators = tuple(one for one in known if one.language != tag)
        then(step)

    def fail(step: Step) -> None:
        say_failed(step)
        then(step)

    step.stop(channel)
    _load(step, channel, wanted, change, fail)


def _load(step: Step, channel: str, names: list[str], then: Task, otherwise: Task) -> None:
    missing = [name for name in names if name in step.state.unloaded]

    def on_loaded(step: Step, loaded: Loaded) -> None:
        if loaded["words"] is None:
            otherwise(step)
            return
        # A language's first part makes its translator, and the others add to it.
        for name in sorted(loaded["words"], key=lambda name: not name.startswith(PAGE + ".")):
            _learn(step.state, name.partition(".")[2] or DEFAULT_LANGUAGE, loaded["words"][name])
        step.state.unloaded = tuple(name for name in step.state.unloaded if name not in missing)
        then(step)

    if missing:
        step.ask(channel, {"type": "load", "parts": missing}, on_loaded)
    else:
        then(step)


def _learn(state: State, tag: str, catalogue: dict[str, Any]) -> None:
    for translator in state.translators + (state.t,):
        if translator.language == tag:
            translator.learn(catalogue["messages"])
            return
    state.translators += (Translator(tag, catalogue),)


def _rest(step: Step) -> None:
    """There is nothing more to do."""
