"""Where the player is in a lesson, and what the teacher says at each point."""

from codebreaker.core.app.feature import parse_slot
from codebreaker.core.app.state import Advice, State
from codebreaker.core.coach.clues.reasoner import Clue
from codebreaker.core.coach.clues.sentences import spoken_clue
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.compat import remember
from codebreaker.core.features.learn.course import GUIDED, LESSONS, SHOWN, Lesson
from codebreaker.core.features.learn.task import Answer, Exercise, Task
from codebreaker.core.features.shared.clue_view import drawn, explanation
from codebreaker.core.game.slots import NoSuchGameError, Slot
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.rules.modes import CLASSIC, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import small_code


class Turn(Advice):
    """The exercise on the board."""

    lesson: Lesson
    index: int
    exercise: Exercise
    answer: Answer | None = None  # the latest that was judged, or the example
    is_passed: bool = False
    is_failed: bool = False
    is_over: bool = False  # the whole lesson

    @property
    def task(self) -> Task:
        return self.lesson.steps[self.index][0]

    @property
    def aid(self) -> int:
        return self.lesson.steps[self.index][1]


def said(terms: Terms, turn: Turn) -> list[tuple[str, str]]:
    """Paragraphs, each a lead and the rest. The question stays until it has been answered."""
    t, task, exercise = terms.t, turn.task, turn.exercise
    asked = task.question(terms, exercise), task.tip(terms, exercise) * (turn.aid == GUIDED)
    if turn.answer is None:
        return [asked]
    verdict = task.judge(terms, exercise, turn.answer)
    if turn.aid == SHOWN and turn.index:
        return [(t("For example:") if exercise.clue else task.tip(terms, exercise), verdict.text)]
    if turn.aid == SHOWN:
        grid = t(
            "The grid holds your notes: a column for each cell, and the last for the whole code."
        )
        return [(turn.lesson.idea(t), grid if task.answered_by == "notes" else verdict.text)]
    if verdict.is_right:
        return [(t("Right."), verdict.text)]
    return [asked] * (not turn.is_failed) + [(t("Not yet."), verdict.text)]


def explained(terms: Terms, turn: Turn) -> Clue | None:
    """The exercise's clue, once it is passed, unless the player found something else."""
    if not (turn.is_passed and turn.answer and turn.exercise.clue):
        return None
    return None if turn.task.judge(terms, turn.exercise, turn.answer).text else turn.exercise.clue


def spoken_turn(t: Translator, turn: Turn) -> str:
    terms = Terms(t, False)
    clue = explained(terms, turn)
    parts = said(terms, turn)[-1] + (spoken_clue(t, CLASSIC, clue) if clue else "",)
    return terms.spoken(" ".join([part for part in parts if part]))


@remember(1)
def teacher(t: Translator, mode: Mode, turn: Turn) -> Html:
    terms = Terms(t, False)
    clue, codes = explained(terms, turn), [small_code(t, mode, one) for one in turn.exercise.codes]
    paragraphs = [
        html("<p><b>{lead}</b> {rest}</p>", lead=drawn(terms, lead), rest=drawn(terms, rest))
        for lead, rest in said(terms, turn)
    ]
    return html(
        '<div class="teacher{wrong}" data-testid="teacher">{paragraphs}{reason}{codes}</div>',
        wrong=when(turn.answer is not None and not turn.is_passed, "wrong"),
        paragraphs=paragraphs,
        reason=explanation(t, mode, clue) if clue else NOTHING,
        codes=html('<div class="left-codes">{codes}</div>', codes=codes) if codes else NOTHING,
    )


def following(lesson: Lesson) -> Lesson | None:
    later = LESSONS[[one.name for one in LESSONS].index(lesson.name) + 1 :]
    return later[0] if later else None


def game_after(lesson: Lesson) -> Slot | None:
    try:
        return parse_slot(lesson.leads_to)
    except NoSuchGameError:  # There is none, or its feature has been left out.
        return None


def turn_of(state: State) -> Turn:
    """A lesson comes to the board with its turn, and keeps it."""
    turn = state.active.advice
    assert isinstance(turn, Turn)
    return turn
