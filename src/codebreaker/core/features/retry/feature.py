"""What `retry` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, Play
from codebreaker.core.features.retry import position, pricing, view

FEATURE = Feature(
    actions={
        "work": Action(run=pricing.work),
        "best": Action(run=pricing.ask_for_best),
        "use": Action(run=pricing.use_best),
        "leave": Action(run=position.leave),
    },
    play=Play(open=position.open_game, check=position.check, renew=position.leave, draw=view.game),
    draw_advice=view.advice,
)
