"""The guide. The build draws it, and it comes among the feature's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step

ACTIONS: dict[str, Action] = {"read": lambda step, part: step.focus(part)}


def enter(step: Step, _: object) -> None:
    screens.keep(step, True)
