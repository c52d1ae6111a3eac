"""What `solver` adds to the page."""

from __future__ import annotations

from codebreaker.core.app import board_choice, screens
from codebreaker.core.app.feature import Action, Feature, Play
from codebreaker.core.features.solver import actions, analysis, painting, view
from codebreaker.core.features.solver.actions import on_rows

FEATURE = Feature(
    actions=board_choice.ACTIONS
    | {
        "answer": Action(run=on_rows(actions.answer)),
        "mend": Action(run=on_rows(actions.mend)),
        "take-back": Action(run=on_rows(actions.take_back)),
        "correct": Action(run=on_rows(actions.correct)),
        "cancel": Action(run=on_rows(actions.cancel)),
        "use": Action(run=on_rows(actions.use)),
        "retry": Action(run=on_rows(actions.search_again)),
        "rules": Action(run=lambda step, _: screens.confirm(step, actions.WHICH_RULES)),
        "rule": Action(run=actions.toggle_rule, is_repeatable=True),
        "symbol": Action(run=painting.choose_symbol, is_repeatable=True),
        "paint": Action(run=painting.paint),
        "unpaint": Action(run=painting.unpaint),
    },
    play=Play(
        open=actions.open_game,
        check=actions.check,
        renew=actions.renew,
        draw=view.game,
        after_event=analysis.after_event,
    ),
)
