"""Stats: results, the trend of the player's choices, and every finished game."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.history import erasing, state, view
from codebreaker.core.features.history.state import History

FEATURE = Feature(
    actions={
        "statistics": Action(run=while_on(History, state.choose_statistics)),
        "chart": Action(run=while_on(History, state.toggle_chart)),
        "page": Action(run=while_on(History, state.turn_page), is_repeatable=True),
        "unfold": Action(run=while_on(History, state.unfold)),
        "ask-to-erase": Action(run=erasing.ask_to_erase),
        "erase-for-good": Action(run=erasing.erase),
    },
    screen=screen_code(state.enter, view.title, view.content).replace(is_section=True),
)
