"""What `hint` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.hint import actions, view

FEATURE = Feature(
    actions={
        "ask": Action(run=actions.toggle),
        "restore": Action(run=actions.search),
        "use": Action(run=actions.use),
    },
    draw_advice=view.advice,
)
