"""What `review` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.review import actions, view
from codebreaker.core.features.review.actions import Review

FEATURE = Feature(
    actions={"unfold": Action(run=while_on(Review, actions.unfold))},
    screen=screen_code(Review, actions.enter, view.title, view.content),
)
