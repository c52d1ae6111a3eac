"""The guide. The build draws it, and it comes among the feature's words."""

from __future__ import annotations

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.compat import Value
from codebreaker.core.features.guide import view

FEATURE = Feature(
    actions={"read": Action(run=lambda step, part: step.focus(part))},
    screen=screen_code(
        Value, lambda step, _: screens.set_state(step, Value()), view.title, view.content
    ),
)
