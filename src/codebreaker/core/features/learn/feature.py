"""What `learn` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, Play, StoredValue, screen_code
from codebreaker.core.features.learn import actions, screen, store, view

FEATURE = Feature(
    actions={"open": Action(run=actions.open_lesson), "pegs": Action(run=actions.give_pegs)},
    screen=screen_code(screen.Course, screen.enter, lambda t: t("Learn"), screen.content),
    play=Play(
        open=actions.open_game,
        check=actions.check,
        renew=actions.go_on,
        draw=view.game,
        after_event=actions.after_event,
    ),
    draw_advice=view.advice,
    stored_values=(
        StoredValue(
            key=store.KEY,
            merge=store.merge_done,
            brought_over=lambda t: t("Your finished lessons were brought over."),
        ),
    ),
)
