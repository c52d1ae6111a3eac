"""A clue in words: its question; then what was known, the step, and what follows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.words.reasons import WORDS
from codebreaker.core.coach.clues.words.statements import statements
from codebreaker.core.coach.clues.words.terms import Terms
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import feedback
from codebreaker.core.words.pegs import counted
from codebreaker.core.words.phrases import spoken_code

if TYPE_CHECKING:
    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


class Sentences(Value):
    """With tokens for symbols. A clue's cases stand between its reason and its conclusion."""

    question: str
    reason: str
    conclusion: str


def sentences(terms: Terms, clue: Clue) -> Sentences:
    t, board = terms.t, clue.board
    question, reason = WORDS[clue.technique](terms, clue)
    if clue.premises and clue.technique != "last-symbol":
        known = t(
            "The rows have shown that {facts}.", facts=statements(terms, board, clue.premises)
        )
        reason = known + " " + reason
    conclusion = t("So {facts}.", facts=statements(terms, board, clue.facts))
    return Sentences(question=question, reason=reason, conclusion=conclusion)


def spoken_clue(t: Translator, mode: Mode, clue: Clue) -> str:
    """The reason and the conclusion, in words alone."""
    terms = Terms(t, mode.as_digits)
    said = sentences(terms, clue)
    cases = [
        " ".join(
            [
                spoken_code(t, mode, code),
                would_give(t, row),
                counted(t, mode, feedback(code, guess)),
            ]
        )
        + "."
        for code, row, (guess, _) in clue.cases
    ]
    return terms.spoken(" ".join([said.reason] + cases + [said.conclusion]))


def would_give(t: Translator, row: int) -> str:
    """Between a code and the pegs."""
    return t("would give row {row}:", row=row + 1)
