"""What to tell the player about data that cannot be read or kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.wording.translator import Translator


def describe(t: Translator, problems: tuple[str, ...], damaged_games: int) -> str:
    sentences = {
        "blocked": t("This browser blocks storage: nothing will be kept once the page closes."),
        "full": t("Storage is full, so new games are not being kept. Export them to be safe."),
        "newer": t(
            "Some data comes from a newer version. It is untouched, but what you change in its "
            "place is not kept. Reload to update."
        ),
        "game": t("A saved game could not be read, and was set aside."),
        "clock": t("A game’s clock could not be read, and was set aside."),
        "place": t("The note of where you left off could not be read."),
        "settings": t("Your settings could not be read, so the defaults apply."),
        "summary": t("The statistics could not be read, and are rebuilt from the history."),
        "record": t.plural(
            "{n} game in the history could not be read, and was set aside.",
            "{n} games in the history could not be read, and were set aside.",
            damaged_games,
        ),
    }
    return " ".join([sentences[problem] for problem in problems])
