"""The solver for a real board, whose secret the page never knows."""

from codebreaker.core.app import screens
from codebreaker.core.app.feature import Action, Feature
from codebreaker.core.features.shared import chooser
from codebreaker.core.features.solver import colours, kind
from codebreaker.core.features.solver.kind import Solver, on_rows
from codebreaker.core.features.solver.view import WHICH_RULES

FEATURE = Feature(
    actions=chooser.ACTIONS
    | {
        "answer": Action(run=on_rows(kind.answer)),
        "mend": Action(run=on_rows(kind.mend)),
        "take-back": Action(run=on_rows(kind.take_back)),
        "correct": Action(run=on_rows(kind.correct)),
        "cancel": Action(run=on_rows(kind.cancel)),
        "use": Action(run=on_rows(kind.use)),
        "retry": Action(run=on_rows(kind.search_again)),
        "rules": Action(run=lambda step, _: screens.confirm(step, WHICH_RULES)),
        "rule": Action(run=kind.toggle_rule, is_repeatable=True),
        "symbol": Action(run=colours.choose_symbol, is_repeatable=True),
        "paint": Action(run=colours.paint),
        "unpaint": Action(run=colours.unpaint),
    },
    kinds=(Solver(),),
)
