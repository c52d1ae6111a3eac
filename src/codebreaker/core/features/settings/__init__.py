"""The settings screen."""

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.features.settings import erasing, screen

FEATURE = Feature(
    actions={
        "set": Action(run=screen.change, is_repeatable=True),
        "download": Action(run=screen.download),
        "ask-to-clear": Action(run=lambda step, _: screens.confirm(step, screen.CLEAR)),
        "ask-to-erase": Action(run=erasing.ask_to_erase),
        "erase-for-good": Action(run=erasing.erase),
        "clear": Action(run=screen.clear),
    },
    screen=screen_code(screen.enter, screen.title, screen.content),
)
