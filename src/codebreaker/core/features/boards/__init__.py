"""The screen of more games."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.boards import screen
from codebreaker.core.features.boards.screen import Menu

FEATURE = Feature(
    actions={"choose-board": Action(run=while_on(Menu, screen.choose), is_repeatable=True)},
    progress=screen.progress,
    screen=screen_code(screen.enter, screen.title, screen.content),
)
