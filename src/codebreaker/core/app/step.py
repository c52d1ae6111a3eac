"""One event being handled: the next state, and what the shell is asked to do."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias, TypeVar, overload

from codebreaker.core import protocol as p
from codebreaker.core.app.state import ActiveGame, State
from codebreaker.core.game.game import Game

Answer = TypeVar("Answer")
Then: TypeAlias = Callable[["Step", Answer], None]
Task: TypeAlias = Callable[["Step"], None]

WIN_SOUND, LOSS_SOUND, PRAISE_SOUND = [3, 7, 10, 15], [-2, -5, -9], [15, 19, 22, 27]
SEARCH = "search"  # the channel of the coach's work, which is for one screen and one turn
HELP = "help"  # and that of a clue's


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
    def active(self) -> ActiveGame:
        return self.state.active

    @active.setter
    def active(self, active: ActiveGame) -> None:
        if self.state.active.thinking and not active.thinking:
            self.stop(SEARCH)
        self.state.active = active

    def do(self, effect: p.Effect) -> None:
        self.effects.append(effect)

    @overload
    def request(self, channel: str, request: p.Later | p.Erase, then: Then[None]) -> None: ...
    @overload
    def request(self, channel: str, request: p.Read, then: Then[p.Texts]) -> None: ...
    @overload
    def request(self, channel: str, request: p.Add, then: Then[p.Added]) -> None: ...
    @overload
    def request(self, channel: str, request: p.Scan, then: Then[p.Scanned]) -> None: ...
    @overload
    def request(self, channel: str, request: p.Feed | p.FeedFile, then: Then[p.Batch]) -> None: ...
    @overload
    def request(self, channel: str, request: p.ReadFile, then: Then[p.FileRead]) -> None: ...
    @overload
    def request(self, channel: str, request: p.Share, then: Then[p.Shared]) -> None: ...
    @overload
    def request(self, channel: str, request: p.Search, then: Then[p.Searched]) -> None: ...
    def request(self, channel: str, request: p.Request, then: Then[Any]) -> None:
        """`then` gets the answer, unless the channel is stopped or asked again first."""
        state = self.state
        state.tickets += 1
        others = tuple(one for one in state.awaited if one[0] != channel)
        state.awaited = others + ((channel, state.tickets, then),)
        self.do({"type": "ask", "channel": channel, "ticket": state.tickets, "request": request})

    def read(self, channel: str, keys: list[str], then: Then[p.Texts]) -> None:
        self.request(channel, {"type": "read", "keys": keys}, then)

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

    def in_slices(self, channel: str, slices: Iterator[Answer | None], then: Then[Answer]) -> None:
        """Long work, a slice to each task. `then` gets the first thing that it yields."""

        def go_on(step: Step) -> None:
            result = next(slices)
            if result is None:
                step.in_slices(channel, slices, then)
            else:
                then(step, result)

        self.do({"type": "more-to-come"})
        self.later(channel, go_on)

    def search(self, question: p.Question, then: Then[p.Answer], otherwise: Task) -> None:
        """Ask the worker. `otherwise` runs if it fails."""

        def on_searched(step: Step, searched: p.Searched) -> None:
            if searched["found"] is None:
                otherwise(step)
            else:
                then(step, searched["found"])

        self.request(SEARCH, {"type": "search", "question": question}, on_searched)

    def share(self, text: str, on_sent: Task | None = None) -> None:
        """To the share sheet or the clipboard. The page shows the text in any case."""

        def on_answer(step: Step, outcome: p.Shared) -> None:
            t = step.state.t
            if on_sent and outcome != "cancelled":
                on_sent(step)
            if outcome == "copied":
                step.notify(t("Copied to the clipboard."))
            elif outcome == "shown":
                step.notify(t("Select the text to share it yourself."))

        self.active = self.active.replace(shared=text)
        self.request("share", {"type": "share", "text": text}, on_answer)

    def stop(self, channel: str) -> None:
        others = tuple(one for one in self.state.awaited if one[0] != channel)
        if len(others) < len(self.state.awaited):
            self.state.awaited = others
            self.do({"type": "stop", "channel": channel})

    def write(self, key: str, text: str | None) -> None:
        self.do({"type": "write", "key": key, "text": text})

    def focus(self, element: str) -> None:
        self.do({"type": "focus", "id": element})

    def sound(self, pitches: list[int], length: int = 110) -> None:
        if self.state.settings.sound:
            self.do({"type": "sound", "pitches": pitches, "length": length})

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
