"""What `share` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.share import actions
from codebreaker.core.features.share.next_round import next_round

FEATURE = Feature(
    actions={
        "result": Action(run=actions.share_result),
        "recorded": Action(run=actions.share_recorded),
        "next-round": Action(run=next_round),
    }
)
