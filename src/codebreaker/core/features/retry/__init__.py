"""A position of a finished game again, to try other guesses in it."""

from codebreaker.core.app.feature import Action, Feature, StoredValue
from codebreaker.core.features.retry import attempt
from codebreaker.core.features.retry.kind import Retry, forget
from codebreaker.core.features.shared import price_cache

FEATURE = Feature(
    actions={
        "work": Action(run=attempt.work),
        "best": Action(run=attempt.ask_for_best),
        "use": Action(run=attempt.use_best),
    },
    kinds=(Retry(),),
    stored_values=(
        StoredValue(
            key=price_cache.KEY,
            merge=price_cache.merge_righted,
            brought_over=lambda t: t("The mistakes that you put right were brought over."),
        ),
    ),
    on_erase=forget,
)
