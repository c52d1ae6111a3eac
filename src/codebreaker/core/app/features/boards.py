"""The screen of more games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step

ACTIONS: dict[str, Action] = {}


def enter(step: Step, _: object) -> None:
    screens.keep(step, True)
