"""Where the player is in a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.active import Advice

if TYPE_CHECKING:
    from codebreaker.core.features.learn.course import Lesson
    from codebreaker.core.features.learn.task import Answer, Exercise, Task


class Turn(Advice):
    """The exercise on the board."""

    lesson: Lesson
    index: int
    exercise: Exercise
    answer: Answer | None = None  # the latest that was judged, or the example
    is_passed: bool = False
    is_failed: bool = False
    is_over: bool = False  # the whole lesson

    @property
    def task(self) -> Task:
        return self.lesson.steps[self.index][0]

    @property
    def aid(self) -> int:
        return self.lesson.steps[self.index][1]
