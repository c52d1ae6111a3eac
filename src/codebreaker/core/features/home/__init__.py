"""Home: today, and the way to everything else."""

from codebreaker.core.app.feature import Action, Feature, screen_code
from codebreaker.core.app.screens import while_on
from codebreaker.core.features.home import today, view
from codebreaker.core.features.home.today import Today

FEATURE = Feature(
    actions={
        "share": Action(run=while_on(Today, today.share)),
        "look-ahead": Action(run=today.look_ahead),
    },
    screen=screen_code(today.enter, lambda t: t("Home"), view.content),
)
