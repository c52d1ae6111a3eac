"""What `boards` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.boards import actions, view
from codebreaker.core.features.boards.actions import Menu

FEATURE = Feature(
    actions={"choose-board": Action(run=while_on(Menu, actions.choose), is_repeatable=True)},
    screen=screen_code(Menu, actions.enter, view.title, view.content),
)
