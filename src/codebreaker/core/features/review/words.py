"""What the review says of a game, and of each guess."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from codebreaker.core.coach.habits import Move, habit_of, remark_on
from codebreaker.core.coach.prices.hint import Split
from codebreaker.core.coach.prices.price import Price, Story, Turn
from codebreaker.core.coach.takeaway import not_graded, own_count
from codebreaker.core.game.game import Game
from codebreaker.core.rules.modes import POINTS_PER_GUESS
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases

_NOTABLE_LUCK = 2  # tenths of a guess
Rule: TypeAlias = Literal["opening", "new-symbols", "play-to-win", "swap"]
# Where the guide only says to play a code that can win. For fewer, its advice is exact.
LOW_COUNTER = range(4, 9)


def ending(t: Translator, game: Game) -> str:
    count = len(game.guesses)
    if game.won:
        return phrases.cracked_in(t, count)
    if game.guesses_left:
        return t.plural(
            "Lost: you gave up after {n} guess", "Lost: you gave up after {n} guesses", count
        )
    return t("Lost: the guesses ran out")


def skill_and_luck(t: Translator, game: Game, story: Story) -> str:
    """In points, against perfect play with even luck. The costs are those that the rows show."""
    scale, own = POINTS_PER_GUESS * game.mode.multiplier, story.prices[: own_count(game)]
    about = "" if all(price.exact for price in own) else "≈\u00a0"
    lost = sum([price.points(game.mode.multiplier) for price in own])
    cost = about + phrases.points(t, lost)
    if game.assisted:
        return t("Before help, the guesses cost {points}.", points=cost) if lost else ""
    if lost:
        choices = t("The guesses cost {points} against perfect play.", points=cost)
    else:
        choices = t("The guesses cost nothing against perfect play.")
    # Luck takes up the rounding, so that the figures add up as they are shown.
    luck = story.mean.rounded(scale) + lost - scale * story.guesses
    if not (luck and game.won):
        return choices
    amount = about + phrases.points(t, abs(luck))
    gave, took = (
        t("Luck gave you {points}.", points=amount),
        t("Bad luck took {points}.", points=amount),
    )
    return choices + " " + (gave if luck > 0 else took)


def choice(t: Translator, game: Game, index: int, turn: Turn) -> str:
    """On the choice of the guess, whatever came of it."""
    if index + 1 in game.help.hinted:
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


def rule_behind(earlier: Sequence[str], price: Price) -> Rule | None:
    """The rule of thumb that the guess follows, after the `earlier` guesses."""
    guess, is_cheap = price.played.guess, price.verdict == "good"
    if not earlier:
        return "opening" if is_cheap else None
    if price.codes in LOW_COUNTER and price.played.can_win:
        return "play-to-win"
    if len(earlier) == 1 and is_cheap and not set(guess) & set(earlier[0]):
        return "new-symbols"
    is_swap = any(_is_swap(guess, other) for other in earlier)
    return "swap" if is_swap and price.verdict != "wasted" else None


def _is_swap(guess: str, other: str) -> bool:
    changed = [pair for pair in zip(guess, other) if pair[0] != pair[1]]
    return len(changed) == 2 and changed[0] == (changed[1][1], changed[1][0])
