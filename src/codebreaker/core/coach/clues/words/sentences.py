"""A clue in words: its question; then what was known, the step, and what follows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.marks import facts_of_marks
from codebreaker.core.coach.clues.words.reasons import WORDS, verdict
from codebreaker.core.coach.clues.words.statements import statements
from codebreaker.core.coach.clues.words.terms import Terms
from codebreaker.core.compat import Value
from codebreaker.core.rules.board import feedback
from codebreaker.core.words.pegs import counted
from codebreaker.core.words.phrases import spoken_code

if TYPE_CHECKING:
    from collections.abc import Sequence

    from codebreaker.core.coach.clues.clue import Clue
    from codebreaker.core.coach.clues.corrections import Correction, Trial
    from codebreaker.core.rules.board import Board, Row
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.translator import Translator


class Sentences(Value):
    """With tokens for symbols. The cases stand between the reason and the conclusion."""

    question: str
    reason: str
    cases: Sequence[tuple[str, int, Row]]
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
    return Sentences(question=question, reason=reason, cases=clue.cases, conclusion=conclusion)


def correction_sentences(terms: Terms, board: Board, correction: Correction) -> Sentences:
    """Its question says which notes it is about, and its conclusion ends by contradicting them."""
    t, facts = terms.t, facts_of_marks(board, correction.marks)
    noted = statements(terms, board, facts)
    if correction.marks[1:]:
        question = t(
            "Your notes say that {facts}. Each is possible, but not all of them together.",
            facts=noted,
        )
        truth = t("these notes cannot all be true")
    else:
        question = t("Your notes say that {fact}, but no such code fits the rows.", fact=noted)
        truth = statements(terms, board, [facts[0].opposite(board)])
    conclusion = t("So {facts}.", facts=truth)
    if correction.clue:
        said = sentences(terms, correction.clue)
        if said.conclusion != conclusion:
            conclusion = said.conclusion + " " + t("That means that {fact}.", fact=truth)
        return said.replace(question=question, conclusion=conclusion)
    trial = correction.trial
    if trial:
        reason = t("Suppose {fact}.", fact=noted) + " " + _trial(terms, trial)
    elif correction.premises:
        known = statements(terms, board, correction.premises)
        reason = t("The rows have shown that {facts}.", facts=known)
    else:
        reason = t("No code at all is like that, whatever the rows say.")
    if not board.repeats:
        reason = t("No symbol can be used twice.") + " " + reason
    cases = trial.cases if trial else []
    return Sentences(question=question, reason=reason, cases=cases, conclusion=conclusion)


def _trial(terms: Terms, trial: Trial) -> str:
    t, (row, (_, pegs)), rows = terms.t, trial.last, trial.rows
    if trial.is_solid_right:
        named = {"row": row + 1, "solid": terms.solid(pegs[0]), "pegs": terms.pegs(sum(pegs))}
        failure = (
            t("But row {row} has {pegs}, and with {solid} it would then get more.", **named)
            if trial.verdict.startswith("more")
            else t("But row {row} has {pegs}, and with {solid} it would then get fewer.", **named)
        )
    elif trial.verdict:
        failure = verdict(terms, trial.verdict, trial.last)
    else:
        failure = t("But row {row} would then get some other answer.", row=row + 1)
    if not rows:
        return failure
    used = (
        t("Take rows {rows} as well.", rows=terms.numbers(rows))
        if rows[1:]
        else t("Take row {row} as well.", row=rows[0] + 1)
    )
    left = t.plural("That leaves {n} code.", "That leaves {n} codes.", trial.count)
    return " ".join([used, left, failure])


def spoken_clue(t: Translator, mode: Mode, clue: Clue) -> str:
    return spoken_reason(t, mode, sentences(Terms(t, mode.as_digits), clue))


def spoken_reason(t: Translator, mode: Mode, said: Sentences) -> str:
    """The reason and the conclusion, in words alone."""
    terms = Terms(t, mode.as_digits)
    cases = [
        " ".join(
            [
                spoken_code(t, mode, code),
                would_give(t, row),
                counted(t, mode, feedback(code, guess)),
            ]
        )
        + "."
        for code, row, (guess, _) in said.cases
    ]
    return terms.spoken(" ".join([said.reason] + cases + [said.conclusion]))


def would_give(t: Translator, row: int) -> str:
    """Between a code and the pegs."""
    return t("would give row {row}:", row=row + 1)
