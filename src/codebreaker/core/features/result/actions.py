"""The result of a game. It is the first part to be fetched, and is all in its view."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action

ACTIONS: dict[str, Action] = {"show": lambda step, _: step.focus("outcome")}
