"""Runs the coach's long work, a slice to each task."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeVar

    from codebreaker.core.app.step import Step, Then

    Result = TypeVar("Result")


def run(step: Step, channel: str, slices: Iterator[Result | None], then: Then[Result]) -> None:
    """`then` gets the result, unless the channel is stopped or asked again first."""

    def go_on(step: Step) -> None:
        result = next(slices)
        if result is None:
            run(step, channel, slices, then)
        else:
            then(step, result)

    step.do({"type": "more-to-come"})
    step.later(channel, go_on)
