"""What `history` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.history import actions, erasing, view
from codebreaker.core.features.history.state import History

FEATURE = Feature(
    actions={
        "statistics": Action(run=while_on(History, actions.choose_statistics)),
        "chart": Action(run=while_on(History, actions.toggle_chart)),
        "page": Action(run=while_on(History, actions.turn_page), is_repeatable=True),
        "unfold": Action(run=while_on(History, actions.unfold)),
        "ask-to-erase": Action(run=erasing.ask_to_erase),
        "erase-for-good": Action(run=erasing.erase),
    },
    screen=screen_code(History, actions.enter, view.title, view.content),
)
