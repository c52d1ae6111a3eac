"""A match for two on one device. It counts nowhere."""

from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.match import kind
from codebreaker.core.features.match.kind import MatchKind, in_phase
from codebreaker.core.features.match.rules import BREAKING, COVERED, PLANNING

FEATURE = Feature(
    actions={
        "name": Action(run=in_phase(PLANNING, kind.set_name)),
        "board": Action(run=in_phase(PLANNING, kind.set_board)),
        "rounds": Action(run=in_phase(PLANNING, kind.set_rounds)),
        "start": Action(run=in_phase(PLANNING, kind.start)),
        "take-turn": Action(run=in_phase(COVERED, kind.take_turn)),
        "rematch": Action(run=in_phase(BREAKING, kind.rematch)),
        "end": Action(run=in_phase(BREAKING, kind.plan_again)),
    },
    kinds=(MatchKind(),),
)
