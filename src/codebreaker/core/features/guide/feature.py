"""The guide. The build draws it, and it comes among the feature's words."""

from __future__ import annotations

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Feature, screen_code
from codebreaker.core.compat import Value
from codebreaker.core.features.guide import view

FEATURE = Feature(
    actions={},
    screen=screen_code(Value, screens.enter_plain, view.title, view.content),
)
