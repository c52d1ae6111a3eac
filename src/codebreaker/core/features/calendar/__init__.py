"""The calendar of the games of the day."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.calendar import screen
from codebreaker.core.features.calendar.screen import Calendar

FEATURE = Feature(
    actions={
        "page": Action(run=while_on(Calendar, screen.turn_page), is_repeatable=True),
        "show": Action(run=while_on(Calendar, screen.show)),
        "day": Action(run=while_on(Calendar, screen.open_day)),
    },
    screen=screen_code(screen.enter, screen.title, screen.content),
)
