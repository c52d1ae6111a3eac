"""The settings screen, which also holds the values that were set aside as damaged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import jobs, screens
from codebreaker.core.app.play import sounds
from codebreaker.core.app.state import Question
from codebreaker.core.compat import Value
from codebreaker.core.store import keys
from codebreaker.core.store.settings import dump_settings

if TYPE_CHECKING:
    from typing import Any

    from codebreaker.core.app.step import Step
    from codebreaker.core.protocol import Scanned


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
    state.settings = state.settings.replace(chosen=chosen, **changes)
    step.write(keys.SETTINGS, dump_settings(state.settings))
    if name == "sound":
        sounds.play(step, sounds.WIN)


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
