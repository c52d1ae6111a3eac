"""The Learn section: the course, and then what else there is to read and practise."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.compat import Value
from codebreaker.core.features.learn.actions import read_done
from codebreaker.core.features.learn.course import LESSONS
from codebreaker.core.ui.card import card
from codebreaker.core.ui.entries import entries
from codebreaker.core.ui.html import aria, html, when
from codebreaker.core.ui.pieces import icon

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step
    from codebreaker.core.ui.html import Html


class Course(Value):
    done: set[str]


def enter(step: Step, _: Course | None) -> None:
    def on_read(step: Step, done: set[str]) -> None:
        if step.state.screen.name == "learn":
            screens.set_state(step, Course(done=done))

    read_done(step, on_read)


def content(state: State, course: Course) -> list[Html]:
    t = state.t
    waiting = [lesson for lesson in LESSONS if lesson.name not in course.done]
    items = []
    for number, lesson in enumerate(LESSONS, 1):
        is_done, is_next = lesson.name in course.done, lesson in waiting[:1]
        items.append(
            html(
                '<li><button type="button" id="lesson-{name}" class="lesson-item{next}"'
                ' data-testid="lesson-item" data-name="{name}" data-done="{done}"'
                ' data-do="learn.open {name}"><span class="count">{mark}</span>'
                "<span><b>{title}</b> <small>{more}</small></span></button></li>",
                name=lesson.name,
                next=when(is_next, "next"),
                done=aria(is_done),
                mark=[icon("done"), html('<span class="unseen">{d}</span>', d=t("completed"))]
                if is_done
                else number,
                title=lesson.title(t),
                more=lesson.idea(t) if is_next else "",
            )
        )
    title = t(
        "The course: {done} of {all} done", done=len(LESSONS) - len(waiting), all=len(LESSONS)
    )
    return [card("course", title, html('<ol role="list">{items}</ol>', items=items))] + entries(
        t, "learn"
    )
