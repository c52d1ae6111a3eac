"""What `clue` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.clue import actions, solution, view

FEATURE = Feature(
    actions={
        "next": Action(run=actions.next_one),
        "restore": Action(run=actions.restore),
        "read": Action(run=actions.read_again, is_repeatable=True),
        "reveal": Action(run=actions.reveal),
        "solve": Action(run=solution.show),
        "step": Action(run=solution.go_to_step, is_repeatable=True),
        "mark": Action(run=actions.mark),
        "close": Action(run=actions.close),
    },
    draw_advice=view.advice,
)
