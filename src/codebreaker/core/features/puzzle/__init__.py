"""Puzzles: rows that exactly one code fits."""

from codebreaker.core.app.feature import Action, Feature, StoredValue
from codebreaker.core.features.puzzle import kind
from codebreaker.core.features.puzzle.kind import PuzzleKind
from codebreaker.core.features.shared import puzzle_days, puzzle_rating

FEATURE = Feature(
    actions={
        "ask-for-level": Action(run=kind.ask_for_level),
        "choose": Action(run=kind.choose),
        "share": Action(run=kind.share),
    },
    progress=kind.progress,
    kinds=(PuzzleKind(),),
    stored_values=(
        StoredValue(
            key=puzzle_rating.KEY,
            merge=puzzle_rating.merge_ratings,
            brought_over=lambda t: t("Your progress in the puzzles was brought over."),
        ),
        StoredValue(
            key=puzzle_days.KEY,
            merge=puzzle_days.merge_days,
            brought_over=lambda t: t("Your puzzles of the day were brought over."),
        ),
    ),
)
