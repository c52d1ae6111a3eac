"""What `share` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.share import actions

FEATURE = Feature(
    actions={
        "result": Action(run=actions.share_result),
        "recorded": Action(run=actions.share_recorded),
        "next-round": Action(run=actions.next_round),
    }
)
