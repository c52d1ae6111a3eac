"""What a lesson says at each point of an exercise."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.clues.sentences import spoken_clue
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.features.learn.course import GUIDED, SHOWN
from codebreaker.core.rules.modes import CLASSIC

if TYPE_CHECKING:
    from codebreaker.core.features.learn.turn import Turn
    from codebreaker.core.translator import Translator


def said(terms: Terms, turn: Turn) -> tuple[str, str]:
    """A lead, and the rest. A clue's own explanation follows them once its exercise is passed."""
    t, task, exercise = terms.t, turn.task, turn.exercise
    if turn.answer is None:
        return task.question(terms, exercise), task.tip(
            terms, exercise
        ) if turn.aid == GUIDED else ""
    verdict = task.judge(terms, exercise, turn.answer)
    if turn.aid == SHOWN and turn.index:
        return (t("For example:") if exercise.clue else task.tip(terms, exercise)), verdict.text
    if turn.aid == SHOWN:
        return turn.lesson.idea(t), verdict.text
    return t("Right.") if verdict.is_right else t("Not yet."), verdict.text


def spoken_turn(t: Translator, turn: Turn) -> str:
    terms, clue = Terms(t, False), turn.exercise.clue
    reason = spoken_clue(t, CLASSIC, clue) if clue and turn.is_passed else ""
    return terms.spoken(" ".join([part for part in said(terms, turn) + (reason,) if part]))
