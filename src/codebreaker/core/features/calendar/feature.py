"""What `calendar` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.challenge_field import open_challenge
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.calendar import actions, view
from codebreaker.core.features.calendar.actions import Calendar

FEATURE = Feature(
    actions={
        "page": Action(run=while_on(Calendar, actions.turn_page), is_repeatable=True),
        "show": Action(run=while_on(Calendar, actions.show)),
        "day": Action(run=while_on(Calendar, actions.open_day)),
        "challenge": Action(run=open_challenge),
    },
    screen=screen_code(Calendar, actions.enter, view.title, view.content),
)
