"""What the review says of one guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.prices.habits import habit_behind

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Turn
    from codebreaker.core.coach.prices.split import Split
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator

_NOTABLE_LUCK = 2  # tenths of a guess


def choice(t: Translator, game: Game, index: int, turn: Turn) -> str:
    """On the choice of the guess, whatever came of it. Empty where the better guess says it all."""
    if turn.codes == 1 and turn.played.can_win:
        return t("It was the only code left.")
    if turn.is_last and turn.codes > 1:
        return t(
            "On the last guess, all that counts is that it can win. The price is what it would "
            "have cost with guesses to spare."
        )
    if index + 1 in game.hinted:
        return t("The hint chose this guess.")
    if not turn.is_costly:
        return t("No guess is better.") if turn.exact else t("No better guess was found.")
    if turn.codes == 1:
        return t("Only one code was left, and this was not it.")
    if turn.verdict == "wasted":
        return t("Every code left would give it the same answer, so it told you nothing.")
    if turn.codes == 2:
        return t("Two codes were left, and either of them could have won.")
    if turn.codes == 3 and turn.played.can_win:
        return t("Of three codes, play one that the other two would answer differently.")
    return {
        "opening": t("A sound opening, close to the best."),
        "new-symbols": t("Trying new symbols, as the guide suggests, is simple but not free."),
        "play-to-win": t(
            "It could win, as the guide advises when few codes are left. That rule of thumb "
            "sometimes has a price."
        ),
        "swap": t("A swap is easy to read but slow, as the guide says."),
        None: "",
    }[habit_behind(game.guesses[:index], turn)]


def outcome(t: Translator, turn: Turn, luck: int) -> str:
    """What came of it. `luck` is in tenths of a guess."""
    before = t.number(turn.codes)
    if not turn.left:
        return t("It won, at a chance of 1 in {codes}.", codes=before) if turn.codes > 1 else ""
    if turn.left == turn.codes:
        return ""
    said = t("The counter fell from {before} to {after}.", before=before, after=t.number(turn.left))
    if abs(luck) < _NOTABLE_LUCK or turn.is_last:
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
    return t.plural(
        "{n} group of {worst}",
        "{n} groups of up to {worst}",
        len(split.classes),
        worst=t.number(split.worst),
    )
