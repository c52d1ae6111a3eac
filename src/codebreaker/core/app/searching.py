"""Puts the coach's questions to the shell's worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.step import SEARCH

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.protocol import Answer, Question


def run_search(step: Step, question: Question, then: Then[Answer | None]) -> None:
    """`then` gets the answer, or None if the worker failed."""
    step.request(
        SEARCH,
        {"type": "search", "question": question},
        lambda step, searched: then(step, searched["found"]),
    )


def say_failed(step: Step) -> None:
    t = step.state.t
    step.notify(t("The coach could not start, or did not answer. Try again."))
