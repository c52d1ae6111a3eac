"""The price of each guess of a finished game."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.review import actions, view
from codebreaker.core.features.review.actions import Review
from codebreaker.core.features.shared import grading

FEATURE = Feature(
    actions={
        "grade": Action(run=grading.grade),
        "unfold": Action(run=while_on(Review, actions.unfold)),
    },
    screen=screen_code(actions.enter, view.title, view.content, takes_argument=True),
)
