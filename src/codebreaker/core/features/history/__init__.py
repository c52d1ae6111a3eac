"""Stats, for one game at a time: results, the trend, one thing to work on, and the games."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.history import state, view
from codebreaker.core.features.history.state import History

FEATURE = Feature(
    actions={
        "choose": Action(run=while_on(History, state.choose)),
        "page": Action(run=while_on(History, state.turn_page), is_repeatable=True),
    },
    screen=screen_code(state.enter, lambda t: t("Stats"), view.content),
)
