"""One event being handled: the next state, and what the shell is asked to do."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from codebreaker.core.app.state import State

    Event = dict[str, Any]
    Effect = dict[str, Any]
    Handler = Callable[["Step"], None]
    Action = Callable[["Step", str], None]


class Step:
    """`state` starts as a copy, so handlers assign to it and the old state stays whole."""

    def __init__(self, state: State, event: Event) -> None:
        self.state = state.replace()
        self.event = event
        self.effects: list[Effect] = []

    def ask(self, effect: str, **details: object) -> None:
        self.effects.append(dict(details, type=effect))

    def write(self, key: str, text: str | None) -> None:
        self.ask("write", key=key, text=text)

    def focus(self, element: str) -> None:
        self.ask("focus", id=element)

    def announce(self, text: str) -> None:
        """Tell a screen reader what the eye can already see."""
        self.ask("announce", text=text)

    def notify(self, text: str) -> None:
        """Show and say a message, which stays until the next input."""
        self.state.notice = text
        self.announce(text)

    def report(self, problem: str) -> None:
        if problem not in self.state.problems:
            self.state.problems += (problem,)

    def stop_search(self) -> None:
        if self.state.searching:
            self.state.searching = ""
            self.ask("stop-search")
