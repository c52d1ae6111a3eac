"""The coach's sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.review import LOW_COUNTER, key_turn

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.review import Turn
    from codebreaker.core.wording.translator import Translator


def hint_reason(t: Translator, game: Game, guess: str, codes: int, total: int) -> str:
    if codes == 1:
        return t("It is the only code left.")
    if game.guesses_left == 1:
        return t("Last guess: its chance to win is 1 in {codes}.", codes=t.number(codes))
    expected = t.ratio(total, codes)
    if game.rows_against(guess):
        return t(
            "Cannot win, but leaves the fewest codes: {expected} on average.", expected=expected
        )
    return t("Leaves the fewest codes: {expected} on average.", expected=expected)


def lead(t: Translator, turns: tuple[Turn, ...]) -> str:
    turn = key_turn(turns)
    number, before = turn.number, t.number(turn.before)
    if not turn.after:
        return t(
            "Guess {number} decided it, with a chance of 1 in {before}.",
            number=number,
            before=before,
        )
    if turn.verdict == "wasted":
        return t(
            "Guess {number} cost the most: the earlier rows already told you its pegs.",
            number=number,
        )
    if turn.verdict == "weak" and (turn.is_last or turn.before == 2):
        return t("Guess {number} cost the most: it passed up a chance to win.", number=number)
    if turn.verdict == "weak":
        return t(
            "Guess {number} cost the most: of {before} codes it leaves {expected} on average, "
            "and the best guess leaves {best}.",
            number=number,
            before=before,
            expected=t.ratio(turn.total, turn.before),
            best=t.ratio(turn.best.total, turn.before),
        )
    return t(
        "Guess {number} did the most: it cut the counter from {before} to {after}.",
        number=number,
        before=before,
        after=t.number(turn.after),
    )


def verdict_name(t: Translator, turn: Turn) -> str:
    return {
        "opening": t("Opening"),
        "best": t("Best"),
        "good": t("Good"),
        "fair": t("Fair"),
        "weak": t("Weak"),
        "wasted": t("Wasted"),
    }[turn.verdict]


def luck_names(t: Translator, turn: Turn) -> list[str]:
    return {"lucky": [t("Lucky")], "unlucky": [t("Unlucky")]}.get(turn.luck, [])


def remarks(t: Translator, turn: Turn) -> list[str]:
    said = [_skill(t, turn)]
    if turn.ruled_out_by:
        said.append(
            t("It could not have been the secret: row {row} ruled it out.", row=turn.ruled_out_by)
        )
    if turn.luck == "lucky" and not turn.after:
        said.append(t("Its chance to win was 1 in {before}.", before=t.number(turn.before)))
    return said


def _skill(t: Translator, turn: Turn) -> str:
    verdict, can_win = turn.verdict, not turn.ruled_out_by
    if verdict == "opening":
        count = len(set(turn.guess))
        return t.plural("It tries {n} symbol.", "It tries {n} different symbols.", count)
    if turn.before == 1 and can_win:
        return t("It is the only code left.")
    if turn.is_last:
        return t("On the last guess, all that counts is that it can win.")
    if verdict == "weak" and turn.before == 2:
        return t("Two codes were left, and either of them could have won.")
    if verdict in ("good", "fair") and turn.before <= LOW_COUNTER and can_win:
        return t("With so few codes left, playing one that can win is sound.")
    return {
        "best": t("No guess narrows the codes down better."),
        "good": t("Close to the best."),
        "fair": t("Reasonable, but there was a better guess."),
        "weak": t("It splits the codes poorly."),
        "wasted": t("Every code left would give it the same pegs, so it told you nothing."),
    }[verdict]


def rival_outcome(t: Translator, turn: Turn) -> str:
    expected = t.ratio(turn.best.total, turn.before)
    if not turn.best_after:
        return t("Leaves {expected} on average, and here it would have won.", expected=expected)
    return t(
        "Leaves {expected} on average, and here it would have left {left}.",
        expected=expected,
        left=t.number(turn.best_after),
    )
