"""What `puzzle` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, Play, StoredValue
from codebreaker.core.app.state import GIVE_UP
from codebreaker.core.features.puzzle import actions, opening, store, view
from codebreaker.core.store import puzzle_days

FEATURE = Feature(
    actions={
        "ask-for-level": Action(run=lambda step, _: actions.ask(step, actions.WHICH_LEVEL)),
        "ask-to-give-up": Action(run=lambda step, _: actions.ask(step, GIVE_UP)),
        "give-up": Action(run=actions.give_up),
        "share": Action(run=actions.share),
        "choose": Action(run=actions.choose),
    },
    play=Play(open=opening.open_game, check=actions.check, renew=actions.renew, draw=view.game),
    draw_advice=view.advice,
    stored_values=(
        StoredValue(
            key=store.KEY,
            merge=store.merge_ratings,
            brought_over=lambda t: t("Your progress in the puzzles was brought over."),
        ),
        StoredValue(
            key=puzzle_days.KEY,
            merge=puzzle_days.merge_days,
            brought_over=lambda t: t("Your puzzles of the day were brought over."),
        ),
    ),
)
