"""The list of lessons, and the stored names of those that are done."""

from codebreaker.core.app import screens, storage
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step, Then
from codebreaker.core.compat import Value
from codebreaker.core.features.learn.course import LESSONS
from codebreaker.core.html import Html, aria, html, when
from codebreaker.core.store import keys
from codebreaker.core.store.fields import Format, list_of, require
from codebreaker.core.ui.pieces import card, entry, icon

LESSONS_DONE = Format()


def dump_done(names: set[str]) -> str:
    return LESSONS_DONE.dump({"done": sorted(names)})


def parse_done(text: str) -> set[str]:
    fields = LESSONS_DONE.load(text)
    require("done" in fields, "done")
    return set(list_of(fields, "done", lambda name: isinstance(name, str) and len(name) < 40))


def merge_done(theirs: str, ours: str | None) -> str | None:
    """None if a backup's text adds nothing to ours."""
    before, brought = parse_done(ours) if ours else set(), parse_done(theirs)
    return dump_done(before | brought) if brought - before else None


def read_done(step: Step, then: Then[set[str]]) -> None:
    storage.fetch(
        step, "lessons done", keys.LESSONS, parse_done, lambda step, done: then(step, done or set())
    )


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
    return [
        entry(
            "screen guide", "open-guide", "guide", t("How to play"), t("Rules, tips and strategy")
        ),
        card("course", title, html('<ol role="list">{items}</ol>', items=items)),
    ]


def progress(step: Step, then: Then[str]) -> None:
    def on_read(step: Step, done: set[str]) -> None:
        t, waiting = step.state.t, [lesson for lesson in LESSONS if lesson.name not in done]
        then(step, t("Next: {title}", title=waiting[0].title(t)) if waiting else "")

    read_done(step, on_read)
