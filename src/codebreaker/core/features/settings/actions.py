"""The settings screen, which also holds the values that were set aside as damaged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.compat import Value
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_settings

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.app.step import Action, Step
    from codebreaker.core.protocol import Scanned


class SetAside(Value):
    count: int = 0


def enter(step: Step, aside: SetAside | None) -> None:
    screens.keep(step, aside or SetAside())
    step.ask(
        "aside",
        {"type": "scan", "prefix": keys.ASIDE, "containing": [], "skip": 0, "take": 0},
        screens.while_on(SetAside, _on_counted),
    )


def _on_counted(step: Step, _: SetAside, scanned: Scanned) -> None:
    screens.keep(step, SetAside(count=scanned["count"]))


def _change(step: Step, choice: str) -> None:
    """`theme=dark` sets a value, and `digits` flips a switch."""
    state = step.state
    name, is_value, value = choice.partition("=")
    changes: dict[str, Any] = {name: value if is_value else not getattr(state.settings, name)}
    state.settings = state.settings.replace(**changes)
    step.write(keys.SETTINGS, dump_settings(state.settings))


def _download(step: Step, _: str) -> None:
    name = f"codebreaker-set-aside-{step.state.today}.json"
    step.do({"type": "download-stored", "prefix": keys.ASIDE, "name": name})


def _clear(step: Step, _: str) -> None:
    if step.state.screen.question == "clear":
        screens.go_back(step)
        step.ask(
            "aside", {"type": "erase", "prefix": keys.ASIDE}, lambda step, _: screens.enter(step)
        )


ACTIONS: dict[str, Action] = {
    "set": _change,
    "download": _download,
    "ask-to-clear": lambda step, _: screens.ask(step, "clear"),
    "clear": _clear,
}
