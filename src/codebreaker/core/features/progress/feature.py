"""What `progress` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.progress import actions, view
from codebreaker.core.features.progress.actions import Progress

FEATURE = Feature(
    actions={"board": Action(run=while_on(Progress, actions.choose))},
    screen=screen_code(Progress, actions.enter, view.title, view.content),
)
