"""What `clue` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.clue import actions, view

FEATURE = Feature(
    actions={
        "next": Action(run=actions.next_one, is_repeatable=True),
        "mark": Action(run=actions.mark),
        "close": Action(run=actions.close),
    },
    draw_advice=view.advice,
)
