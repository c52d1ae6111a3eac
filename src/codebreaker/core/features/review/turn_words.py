"""What the review says of one guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.habits import Move, habit_of, remark_on
from codebreaker.core.coach.takeaway import not_graded, own_count
from codebreaker.core.features.review.rules_of_thumb import rule_behind

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Turn
    from codebreaker.core.coach.prices.split import Split
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

_NOTABLE_LUCK = 2  # tenths of a guess


def choice(t: Translator, game: Game, index: int, turn: Turn) -> str:
    """On the choice of the guess, whatever came of it."""
    if index + 1 in game.hinted:
        return t("The hint chose this guess.")
    if index >= own_count(game):
        return not_graded(t)
    if turn.is_mistake:
        move = Move(rows=game.rows[:index], price=turn)
        habit = habit_of(move)
        return remark_on(t, move) + (" " + habit.advice(t) if habit else "")
    if turn.codes == 1:
        return t("It was the only code left.")
    if turn.is_last:
        return t("It could win, and on the last guess nothing else counts.")
    if not turn.is_costly:
        return t("No guess is better.") if turn.exact else t("No better guess was found.")
    return {
        "opening": t("A sound opening, close to the best."),
        "new-symbols": t("Trying new symbols, as the guide suggests, is simple but not free."),
        "play-to-win": t(
            "It could win, as the guide advises when few codes are left. That rule of thumb "
            "sometimes has a price."
        ),
        "swap": t("A swap is easy to read but slow, as the guide says."),
        None: t("Close to the best."),
    }[rule_behind(game.guesses[:index], turn)]


def outcome(t: Translator, turn: Turn, luck: int) -> str:
    """What came of it. `luck` is in tenths of a guess."""
    before = t.number(turn.codes)
    if not turn.left:
        return t("It won, at a chance of 1 in {codes}.", codes=before) if turn.codes > 1 else ""
    if turn.left == turn.codes:
        return ""
    said = t("Codes left: from {before} to {after}.", before=before, after=t.number(turn.left))
    if abs(luck) < _NOTABLE_LUCK or turn.is_last or turn.missed_certain_win:
        return said
    return said + " " + (t("That was lucky.") if luck > 0 else t("That was unlucky."))


def why_better(t: Translator, turn: Turn) -> str:
    """Why `turn.better` beats a costly guess that was not the last."""
    better, played = turn.better, turn.played
    if better.worst == 1 < played.worst:
        return t("Whatever its answer, you would have known the code.")
    if better.can_win and not played.can_win and better.worst <= played.worst:
        return t("It could have won, and at worst it leaves no more codes than yours.")
    if better.worst < played.worst:
        return t.plural(
            "At worst it leaves {n} code, against your {yours}.",
            "At worst it leaves {n} codes, against your {yours}.",
            better.worst,
            yours=t.number(played.worst),
        )
    if len(better.classes) > len(played.classes):
        return t.plural(
            "It splits the codes into {n} group, against your {yours}.",
            "It splits the codes into {n} groups, against your {yours}.",
            len(better.classes),
            yours=len(played.classes),
        )
    if better.expected < played.expected:
        return t("It leaves fewer codes on average.")
    return t("It leaves no fewer codes on average, but later guesses tell them apart sooner.")


def split_in_words(t: Translator, split: Split) -> str:
    if split.worst == 1:
        return t("every code gets its own answer")
    return t.plural(
        "{n} group of {worst}",
        "{n} groups of up to {worst}",
        len(split.classes),
        worst=t.number(split.worst),
    )
