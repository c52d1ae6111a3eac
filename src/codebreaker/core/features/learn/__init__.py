"""The course: lessons that are played on the board. Start at `course.py`."""

from codebreaker.core.app.feature import Action, Feature, StoredValue, screen_code
from codebreaker.core.features.learn import kind, screen
from codebreaker.core.features.learn.kind import LessonKind
from codebreaker.core.store import keys

FEATURE = Feature(
    actions={
        "open": Action(run=kind.open_lesson),
        "pegs": Action(run=kind.give_pegs),
        "skip": Action(run=kind.skip),
    },
    progress=screen.progress,
    screen=screen_code(screen.enter, lambda t: t("Learn"), screen.content),
    kinds=(LessonKind(),),
    stored_values=(
        StoredValue(
            key=keys.LESSONS,
            merge=screen.merge_done,
            brought_over=lambda t: t("Your finished lessons were brought over."),
        ),
    ),
)
