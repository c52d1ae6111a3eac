"""What `setter` adds to the page."""

from __future__ import annotations

from codebreaker.core.app import board_choice
from codebreaker.core.app.feature import Action, Feature, Play
from codebreaker.core.features.setter import actions, view

FEATURE = Feature(
    actions=board_choice.ACTIONS
    | {"send": Action(run=actions.send), "hand-over": Action(run=actions.hand_over)},
    play=Play(
        open=actions.open_game,
        check=actions.check,
        renew=actions.renew,
        draw=view.game,
        conceal=actions.conceal,
    ),
)
