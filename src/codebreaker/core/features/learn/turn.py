"""Where the player is in a lesson, and what the teacher says at each point."""

from codebreaker.core.app.feature import parse_slot
from codebreaker.core.app.state import Advice, State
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

    def draw(self, state: State) -> Html:
        return _advice(state.t, state.game.mode, self)

    @property
    def task(self) -> Task:
        return self.lesson.steps[self.index][0]

    @property
    def aid(self) -> int:
        return self.lesson.steps[self.index][1]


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


@remember(1)
def _advice(t: Translator, mode: Mode, turn: Turn) -> Html:
    terms, exercise = Terms(t, False), turn.exercise
    lead, rest = said(terms, turn)
    codes = [small_code(t, mode, code) for code in exercise.codes]
    is_wrong = turn.answer is not None and not turn.is_passed
    return html(
        '<div class="teacher{wrong}" data-testid="teacher"><p class="reason"><b>{lead}</b> '
        "{rest}</p>"
        "{reason}{codes}</div>",
        wrong=when(is_wrong, "wrong"),
        lead=drawn(terms, lead),
        rest=drawn(terms, rest),
        reason=explanation(t, mode, exercise.clue) if exercise.clue and turn.is_passed else NOTHING,
        codes=html('<p class="left-codes">{codes}</p>', codes=codes) if codes else NOTHING,
    )


def following(lesson: Lesson) -> Lesson | None:
    later = LESSONS[[one.name for one in LESSONS].index(lesson.name) + 1 :]
    return later[0] if later else None


def game_after(lesson: Lesson) -> Slot | None:
    try:
        return parse_slot(lesson.leads_to)
    except NoSuchGameError:  # There is none, or its feature has been left out.
        return None
