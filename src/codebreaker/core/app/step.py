"""One event being handled: the next state, and what the shell is asked to do."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar, overload

    from codebreaker.core import protocol as p
    from codebreaker.core.app.active import ActiveGame
    from codebreaker.core.app.state import State
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.kind import Kind

    Answer = TypeVar("Answer")
    Then = Callable[["Step", Answer], None]
    Task = Callable[["Step"], None]

SEARCH = "search"  # the channel of the coach's work, which is for one screen and one turn


class Step:
    """`state` starts as a copy, so handlers assign to it and the old state stays whole."""

    def __init__(self, state: State, facts: p.Facts) -> None:
        self.state = state.replace()
        self.facts = facts
        self.effects: list[p.Effect] = []

    @property
    def game(self) -> Game:
        return self.state.active.game

    @property
    def kind(self) -> Kind:
        return self.state.kind

    @property
    def active(self) -> ActiveGame:
        return self.state.active

    @active.setter
    def active(self, active: ActiveGame) -> None:
        if self.state.active.thinking and not active.thinking:
            self.stop(SEARCH)
        self.state.active = active

    def do(self, effect: p.Effect) -> None:
        self.effects.append(effect)

    if TYPE_CHECKING:

        @overload
        def request(self, channel: str, request: p.Later | p.Erase, then: Then[None]) -> None: ...
        @overload
        def request(self, channel: str, request: p.Read, then: Then[p.Texts]) -> None: ...
        @overload
        def request(self, channel: str, request: p.Add, then: Then[p.Added]) -> None: ...
        @overload
        def request(self, channel: str, request: p.Scan, then: Then[p.Scanned]) -> None: ...
        @overload
        def request(
            self, channel: str, request: p.Feed | p.FeedFile, then: Then[p.Batch]
        ) -> None: ...
        @overload
        def request(self, channel: str, request: p.ReadFile, then: Then[p.FileRead]) -> None: ...
        @overload
        def request(self, channel: str, request: p.Share, then: Then[p.Shared]) -> None: ...
        @overload
        def request(self, channel: str, request: p.Search, then: Then[p.Searched]) -> None: ...
        @overload
        def request(self, channel: str, request: p.Load, then: Then[p.Loaded]) -> None: ...
        def request(self, channel: str, request: p.Request, then: Then[Any]) -> None:
            """`then` gets the answer, unless the channel is stopped or asked again first."""

    else:

        def request(self, channel, request, then):
            state = self.state
            state.tickets += 1
            others = tuple(one for one in state.awaited if one[0] != channel)
            state.awaited = others + ((channel, state.tickets, then),)
            self.do(
                {"type": "ask", "channel": channel, "ticket": state.tickets, "request": request}
            )

    def scan(
        self,
        channel: str,
        prefix: str,
        then: Then[p.Scanned],
        containing: list[str] | None = None,
        skip: int = 0,
        take: int = 0,
    ) -> None:
        """Counts the stored values under a prefix that hold all those texts, and gives some."""
        request: p.Scan = {
            "type": "scan",
            "prefix": prefix,
            "containing": containing or [],
            "skip": skip,
            "take": take,
        }
        self.request(channel, request, then)

    def feed(
        self, channel: str, prefix: str, take: Then[p.Batch], containing: list[str] | None = None
    ) -> None:
        """Gives all the stored values under a prefix that hold those texts, a few at a time."""
        self.request(
            channel, {"type": "feed", "prefix": prefix, "containing": containing or []}, take
        )

    def later(self, channel: str, task: Task, idle: bool = False) -> None:
        self.request(channel, {"type": "later", "idle": idle}, lambda step, _: task(step))

    def stop(self, channel: str) -> None:
        others = tuple(one for one in self.state.awaited if one[0] != channel)
        if len(others) < len(self.state.awaited):
            self.state.awaited = others
            self.do({"type": "stop", "channel": channel})

    def write(self, key: str, text: str | None) -> None:
        self.do({"type": "write", "key": key, "text": text})

    def focus(self, element: str) -> None:
        self.do({"type": "focus", "id": element})

    def announce(self, text: str) -> None:
        """Tell a screen reader what the eye can already see."""
        self.do({"type": "announce", "text": text})

    def notify(self, text: str) -> None:
        """Show and say a message, which stays until the next input."""
        self.state.notice = text
        self.announce(text)

    def report(self, problem: str) -> None:
        trouble = self.state.trouble
        if problem not in trouble.problems:
            self.state.trouble = trouble.replace(problems=trouble.problems + (problem,))
