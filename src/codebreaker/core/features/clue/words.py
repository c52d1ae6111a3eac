"""What is said of a result: aloud, or when there is no clue to give."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.sentences import (
    correction_sentences,
    sentences,
    spoken_clue,
    spoken_reason,
)
from codebreaker.core.coach.clues.terms import Terms, technique_name

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.finder import ClueResult
    from codebreaker.core.game.game import Game
    from codebreaker.core.translator import Translator


def no_clue(t: Translator, game: Game, result: ClueResult) -> str:
    if not game.remaining:
        return t("No code fits all of these rows.")
    if result.is_settled:
        return t("Only one code is left: what you know settles every cell.")
    if game.remaining == 1:
        return t(
            "Only one code is left, but no short argument finds it. Try codes against each row."
        )
    if game.guesses_left == 1 and game.secret:
        return t(
            "No simple clue is left. This is your last guess: play a code that fits every row."
        )
    return t("No simple clue is left. Your next guess will tell you more.")


def spoken_result(t: Translator, game: Game, result: ClueResult) -> str:
    terms, clue = Terms(t, game.mode.as_digits), result.clue
    if result.correction:
        said = correction_sentences(terms, game.mode.board, result.correction)
        return terms.spoken(said.question) + " " + spoken_reason(t, game.mode, said)
    if not clue:
        return no_clue(t, game, result)
    name = technique_name(t, clue.technique, terms.as_digits) + ". "
    if game.is_clue_revealed:
        return name + spoken_clue(t, game.mode, clue)
    return name + terms.spoken(sentences(terms, clue).question)
