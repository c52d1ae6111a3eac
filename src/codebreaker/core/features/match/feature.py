"""What `match` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, Play
from codebreaker.core.features.match import actions, view
from codebreaker.core.features.match.actions import in_phase
from codebreaker.core.features.match.kind import BREAKING, COVERED, PLANNING

FEATURE = Feature(
    actions={
        "name": Action(run=in_phase(PLANNING, actions.set_name)),
        "board": Action(run=in_phase(PLANNING, actions.set_board)),
        "rounds": Action(run=in_phase(PLANNING, actions.set_rounds)),
        "start": Action(run=in_phase(PLANNING, actions.start)),
        "take-turn": Action(run=in_phase(COVERED, actions.take_turn)),
        "give-up": Action(run=in_phase(BREAKING, actions.give_up)),
        "ask-to-leave": Action(run=actions.ask_to_leave),
        "end": Action(run=actions.end),
    },
    play=Play(
        open=actions.open_game,
        check=actions.check,
        renew=actions.renew,
        draw=view.game,
        conceal=actions.conceal,
        after_event=actions.after_event,
    ),
)
