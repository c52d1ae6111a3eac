"""What `retry` adds to the page."""

from __future__ import annotations

from codebreaker.core.app.feature import Action, Feature, Play, StoredValue
from codebreaker.core.features.retry import position, pricing, view
from codebreaker.core.store import keys
from codebreaker.core.store.price_cache import merge_righted

FEATURE = Feature(
    actions={
        "work": Action(run=pricing.work),
        "best": Action(run=pricing.ask_for_best),
        "use": Action(run=pricing.use_best),
        "leave": Action(run=position.leave),
    },
    play=Play(open=position.open_game, check=position.check, renew=position.leave, draw=view.game),
    draw_advice=view.advice,
    stored_values=(
        StoredValue(
            key=keys.PRICE_CACHE,
            merge=merge_righted,
            brought_over=lambda t: t("The mistakes that you put right were brought over."),
        ),
    ),
)
