"""The course: lessons that are played on the board. Start at `course.py`."""

from codebreaker.core.app.feature import Action, Feature, StoredValue, screen_code
from codebreaker.core.features.learn import kind, screen
from codebreaker.core.features.learn.kind import LessonKind

FEATURE = Feature(
    actions={"open": Action(run=kind.open_lesson), "pegs": Action(run=kind.give_pegs)},
    screen=screen_code(screen.enter, lambda t: t("Learn"), screen.content).replace(is_section=True),
    kinds=(LessonKind(),),
    stored_values=(
        StoredValue(
            key=screen.KEY,
            merge=screen.merge_done,
            brought_over=lambda t: t("Your finished lessons were brought over."),
        ),
    ),
)
