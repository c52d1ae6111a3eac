"""Playing a lesson: drawing each exercise, checking answers, and noting that it is done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens, slicing
from codebreaker.core.app.persistence import reading, saving
from codebreaker.core.app.play import sounds
from codebreaker.core.app.state import Screen
from codebreaker.core.coach.clues.reasoner import sliced
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.features.learn import words
from codebreaker.core.features.learn.course import GUIDED, LESSONS, OUTLINED, SHOWN, lesson_about
from codebreaker.core.features.learn.kind import KIND, Place, step_of
from codebreaker.core.features.learn.store import KEY, dump_done, parse_done
from codebreaker.core.features.learn.task import CLASSIC_BOARD, Answer
from codebreaker.core.features.learn.turn import Turn
from codebreaker.core.game.game import EMPTY, begin_game
from codebreaker.core.game.kind import playable_mode
from codebreaker.core.game.kinds import parse_slot
from codebreaker.core.game.slots import HOME_SLOT, NoSuchGameError, Slot
from codebreaker.core.rules.dice import Dice
from codebreaker.core.ui.clue_view import rows_and_cells
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Then
    from codebreaker.core.features.learn.course import Lesson
    from codebreaker.core.features.learn.task import Exercise
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Texts

_CHANNEL = "lesson"


def read_done(step: Step, then: Then[set[str]]) -> None:
    def on_read(step: Step, found: Texts) -> None:
        then(step, reading.read(step, KEY, found[KEY], parse_done) or set())

    step.request("lessons done", {"type": "read", "keys": [KEY]}, on_read)


def open_lesson(step: Step, name: str) -> None:
    """As a step of its own, so that Back returns to the game or the list that it came from."""
    screens.go(step, Screen())
    opening.open_slot(step, Slot(KIND.name, name))


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    """It goes on from the step where it was left, with a fresh exercise."""
    lesson = lesson_about(slot.name)
    if not lesson:
        opening.say_no_such_game(step, "name")
        opening.open_slot(step, HOME_SLOT)
    elif lesson.name != slot.name:
        opening.open_slot(step, Slot(KIND.name, lesson.name))
    else:
        _draw(step, lesson, step_of(saved) % len(lesson.steps) if saved else 0)


def _draw(step: Step, lesson: Lesson, index: int) -> None:
    def on_drawn(step: Step, exercise: Exercise) -> None:
        if not step.state.is_opening:  # The player has gone to another game meanwhile.
            return
        turn = Turn(feature=KIND.name, lesson=lesson, index=index, exercise=exercise)
        if turn.aid == SHOWN:
            turn = turn.replace(answer=exercise.example, is_passed=True)
        _show(step, turn, turn.answer or exercise.start)
        step.announce(words.spoken_turn(step.state.t, turn))
        step.do({"type": "release-focus"})

    step.state.is_opening = True
    work = lesson.steps[index][0].draw(Dice(step.facts["random"]))
    slicing.run(step, "open", sliced(CLASSIC_BOARD, work), on_drawn)


def _show(step: Step, turn: Turn, on_board: Answer) -> None:
    exercise, slot = turn.exercise, Slot(KIND.name, turn.lesson.name)
    game = begin_game(
        slot, playable_mode(exercise.board.name), exercise.secret, step.facts["random"]
    )
    game = game.replace(
        guesses=tuple([guess for guess, _ in exercise.rows]),
        draft=on_board.row or game.draft,
        notes=on_board.notes,
        details=Place(step=turn.index),
    )
    opening.show(step, game)
    saving.save(step, game)
    _keep(step, turn)


def _keep(step: Step, turn: Turn, against: int | None = None) -> None:
    clue = turn.exercise.clue if turn.aid >= OUTLINED or turn.is_passed else None
    rows, cells = rows_and_cells(clue)
    step.active = step.active.replace(
        advice=turn.replace(
            rows=rows if against is None else (against,),
            cells=cells if turn.aid >= GUIDED or turn.is_passed else (),
        )
    )


def after_event(step: Step) -> None:
    """Keys go where the exercise is answered."""
    turn = step.active.advice
    if isinstance(turn, Turn):
        has_notes = turn.task.answered_by == "notes" and not turn.is_over
        if step.active.has_notes_in_hand != has_notes:
            step.active = step.active.replace(has_notes_in_hand=has_notes)


def check(step: Step) -> None:
    t, turn, game = step.state.t, step.active.advice, step.game
    if not isinstance(turn, Turn):  # Another tab has drawn another exercise.
        open_game(step, game.slot, game)
    elif turn.is_over:
        go_on(step)
    elif turn.is_passed and turn.index + 1 == len(turn.lesson.steps):
        _finish(step, turn)
    elif turn.is_passed or turn.is_failed:
        _draw(step, turn.lesson, turn.index + turn.is_passed)
    elif turn.task.answered_by == "pegs":
        step.focus("answer-0-0")
    elif turn.task.answered_by == "row" and EMPTY in game.draft:
        step.notify(phrases.cells_to_fill(t, game))
    else:
        _judge(step, turn, Answer(row=game.draft, notes=game.notes))


def give_pegs(step: Step, pegs: str) -> None:
    turn = step.active.advice
    if isinstance(turn, Turn) and turn.task.answered_by == "pegs" and not turn.is_passed:
        _judge(step, turn, turn.exercise.start.replace(pegs=(int(pegs[0]), int(pegs[-1]))))


def _judge(step: Step, turn: Turn, answer: Answer) -> None:
    t = step.state.t
    verdict = turn.task.judge(Terms(t, False), turn.exercise, answer)
    if verdict.goes_on and not verdict.is_final:
        _show(step, turn.replace(exercise=verdict.goes_on), Answer())
        step.announce(
            phrases.spoken_row(t, step.game.mode, len(step.game.rows), step.game.rows[-1])
        )
        return
    turn = turn.replace(answer=answer, is_passed=verdict.is_right, is_failed=verdict.is_final)
    _keep(step, turn, verdict.row)
    step.announce(words.spoken_turn(t, turn))
    if verdict.is_right:
        sounds.play(step, sounds.MOMENT)
        step.do({"type": "release-focus"})  # so that Enter goes on


def _finish(step: Step, turn: Turn) -> None:
    t = step.state.t
    saving.save(step, step.game.replace(details=Place(step=0)))
    step.active = step.active.replace(advice=turn.replace(is_over=True, rows=(), cells=()))
    read_done(step, lambda step, done: step.write(KEY, dump_done(done | {turn.lesson.name})))
    sounds.play(step, sounds.WIN)
    step.announce(t("Lesson done"))


def following(lesson: Lesson) -> Lesson | None:
    later = LESSONS[[one.name for one in LESSONS].index(lesson.name) + 1 :]
    return later[0] if later else None


def game_after(lesson: Lesson) -> Slot | None:
    try:
        return parse_slot(lesson.leads_to)
    except NoSuchGameError:  # There is none, or its feature has been left out.
        return None


def go_on(step: Step) -> None:
    turn = step.active.advice
    if isinstance(turn, Turn) and turn.is_over:
        slot = game_after(turn.lesson) or Slot(
            KIND.name, (following(turn.lesson) or LESSONS[0]).name
        )
        opening.open_slot(step, slot, renew=True)
