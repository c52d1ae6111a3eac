"""Who is who in a match, and whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.features.match.kind import BREAKING, COVERED, KIND, match_of, totals

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


def name_of(t: Translator, game: Game, who: int) -> str:
    return match_of(game).names[who] or t("Player {number}", number=who + 1).replace(" ", "\u00a0")


def turn(t: Translator, game: Game) -> str:
    match = match_of(game)
    setter, breaker = name_of(t, game, match.setter), name_of(t, game, 1 - match.setter)
    if match.phase == COVERED:
        return t("Your turn, {name}", name=breaker)
    if match.phase == BREAKING:
        return t("{name} breaks the code", name=breaker)
    return t("{name} sets a code. {other}, look away!", name=setter, other=breaker)


def outcome(t: Translator, game: Game) -> str:
    one, other = totals(game)
    if not KIND.is_over(game):
        return t("Code broken!") if game.won else t("Not broken")
    return (
        t("A draw")
        if one == other
        else t("The winner: {name}", name=name_of(t, game, int(other < one)))
    )


def charge(t: Translator, game: Game) -> str:
    return t.plural(
        "An unbroken code counts as {n} guess.",
        "An unbroken code counts as {n} guesses.",
        game.mode.guesses + 1,
    )
