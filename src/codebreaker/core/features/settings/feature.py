"""What `settings` adds to the page."""

from __future__ import annotations

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.features.settings import actions, view
from codebreaker.core.features.settings.actions import SetAside

FEATURE = Feature(
    actions={
        "set": Action(run=actions.change, is_repeatable=True),
        "download": Action(run=actions.download),
        "ask-to-clear": Action(run=lambda step, _: screens.confirm(step, actions.CLEAR)),
        "clear": Action(run=actions.clear),
    },
    screen=screen_code(SetAside, actions.enter, view.title, view.content),
)
