"""A lesson on the board. Its game is the present exercise, and its slot's name is the lesson's."""

from codebreaker.core.app import dock, opening, storage
from codebreaker.core.app.kind import Kind
from codebreaker.core.app.state import State
from codebreaker.core.app.step import PRAISE_SOUND, WIN_SOUND, Step
from codebreaker.core.coach.clues.reasoner import sliced
from codebreaker.core.coach.clues.terms import Terms
from codebreaker.core.features.learn import view
from codebreaker.core.features.learn.course import (
    GUIDED,
    LESSONS,
    OUTLINED,
    SHOWN,
    Lesson,
    lesson_about,
)
from codebreaker.core.features.learn.screen import dump_done, read_done
from codebreaker.core.features.learn.task import CLASSIC_BOARD, Answer, Exercise
from codebreaker.core.features.learn.turn import (
    Turn,
    explained,
    following,
    game_after,
    spoken_turn,
    turn_of,
)
from codebreaker.core.features.shared.clue_view import rows_and_cells
from codebreaker.core.game.game import EMPTY, Details, Game, begin_game
from codebreaker.core.game.slots import NoSuchGameError, Slot, playable_mode
from codebreaker.core.html import Html
from codebreaker.core.rules.dice import Dice
from codebreaker.core.store import keys
from codebreaker.core.translator import Translator
from codebreaker.core.ui import game_screen
from codebreaker.core.words import phrases


class Place(Details):
    step: int

    def note(self, game: Game) -> str:
        return f"{game.slot.name} {self.step}"


class LessonKind(Kind):
    name, address = "learn", "lesson"
    is_timed = is_recorded = is_backed_up = False
    follows_other_tabs = False  # Each draws its own exercise, which no save holds.

    def slot_named(self, name: str) -> Slot:
        lesson = lesson_about(name)
        if not lesson:
            raise NoSuchGameError("name")
        return Slot(self.name, lesson.name)

    def restore(self, game: Game, note: str) -> Game | None:
        name, _, step = note.partition(" ")
        if step not in map(str, range(100)):
            return None
        return game.replace(slot=Slot(self.name, name), details=Place(step=int(step)))

    def is_begun(self, game: Game) -> bool:
        return _step_of(game) > 0

    def allows_help(self, game: Game, moment: str) -> bool:
        return self.dodges(game) and _step_of(game) > 0

    def dodges(self, game: Game) -> bool:
        lesson = lesson_about(game.slot.name)
        return bool(lesson and lesson.steps[0][0].is_game)

    def has_notes(self, state: State) -> bool:
        task = turn_of(state).task
        return task.is_game or task.answered_by == "notes"

    def open(self, step: Step, slot: Slot, saved: Game | None, link: str) -> None:
        """It goes on from the step where it was left, with a fresh exercise."""
        lesson = lesson_about(slot.name)
        assert lesson
        _draw(step, lesson, _step_of(saved) % len(lesson.steps) if saved else 0)

    def check(self, step: Step) -> None:
        t, turn, game = step.state.t, turn_of(step.state), step.game
        if turn.is_over:
            self.go_on(step)
        elif turn.is_passed:
            skip(step)
        elif turn.is_failed:
            _draw(step, turn.lesson, turn.index)
        elif turn.task.answered_by == "pegs":
            step.focus("answer-0-0")
        elif turn.task.answered_by == "row" and EMPTY in game.draft:
            step.notify(phrases.cells_to_fill(t, game))
        else:
            _judge(step, turn, Answer(row=game.draft, notes=game.notes))

    def go_on(self, step: Step) -> None:
        turn = turn_of(step.state)
        if turn.is_over:
            slot = game_after(turn.lesson) or Slot(
                self.name, (following(turn.lesson) or LESSONS[0]).name
            )
            opening.open_afresh(step, slot)

    def after_event(self, step: Step, old: State) -> None:
        """An edit takes the last verdict away, and one that answers nothing is taken back."""
        turn, game, was = turn_of(step.state), step.game, old.game
        if game.id != was.id or (game.draft, game.notes) == (was.draft, was.notes):
            return
        is_on_row = game.draft != was.draft
        if turn.is_passed or turn.is_failed or (is_on_row and turn.task.answered_by != "row"):
            storage.save(step, was)
        elif turn.answer:
            _keep(step, turn.replace(answer=None))

    def title(self, t: Translator, game: Game) -> str:
        return t("Lesson")

    def draw(self, state: State) -> Html:
        return game_screen.draw(state, view.lesson_scene(state))


def open_lesson(step: Step, name: str) -> None:
    """As a step of its own, so that Back returns to the game or the list that it came from."""
    opening.play(step, LessonKind().slot_named(name))


def skip(step: Step, _: str = "") -> None:
    """To the next step."""
    turn = step.active.advice
    if isinstance(turn, Turn) and turn.index + 1 < len(turn.lesson.steps):
        _draw(step, turn.lesson, turn.index + 1)
    elif isinstance(turn, Turn):
        _finish(step, turn)


def _step_of(game: Game) -> int:
    return game.details.step if isinstance(game.details, Place) else 0


def _draw(step: Step, lesson: Lesson, index: int) -> None:
    def on_drawn(step: Step, exercise: Exercise) -> None:
        turn = Turn(lesson=lesson, index=index, exercise=exercise)
        if turn.aid == SHOWN:
            turn = turn.replace(answer=exercise.example, is_passed=True)
        _show(step, turn, turn.answer or exercise.start)
        step.announce(spoken_turn(step.state.t, turn))
        step.do({"type": "release-focus"})

    step.state.is_opening = True
    work = lesson.steps[index][0].draw(Dice(step.facts["random"]))
    step.in_slices(opening.CHANNEL, sliced(CLASSIC_BOARD, work), on_drawn)


def _show(step: Step, turn: Turn, on_board: Answer) -> None:
    exercise, slot = turn.exercise, Slot(LessonKind.name, turn.lesson.name)
    game = begin_game(
        slot, playable_mode(exercise.board.name), exercise.secret, step.facts["random"]
    )
    game = game.replace(
        guesses=tuple([guess for guess, _ in exercise.rows]),
        draft=on_board.row or game.draft,
        notes=on_board.notes,
        details=Place(step=turn.index),
    )
    opening.begin(step, game)
    _keep(step, turn)


def _keep(step: Step, turn: Turn, against: int | None = None) -> None:
    clue = turn.exercise.clue if turn.aid >= OUTLINED else None
    if turn.is_passed:
        clue = explained(Terms(step.state.t, False), turn)
    rows, cells = rows_and_cells(clue)
    step.active = step.active.replace(
        advice=turn.replace(
            rows=rows if against is None else (against,),
            cells=cells if turn.aid >= GUIDED or turn.is_passed else (),
        )
    )


def give_pegs(step: Step, pegs: str) -> None:
    turn = step.active.advice
    if isinstance(turn, Turn) and turn.task.answered_by == "pegs" and not turn.is_passed:
        _judge(step, turn, turn.exercise.start.replace(pegs=(int(pegs[0]), int(pegs[-1]))))


def _judge(step: Step, turn: Turn, answer: Answer) -> None:
    t = step.state.t
    verdict = turn.task.judge(Terms(t, False), turn.exercise, answer)
    if verdict.goes_on and not verdict.is_final:
        _show(step, turn.replace(exercise=verdict.goes_on), Answer(notes=answer.notes))
        step.announce(
            phrases.spoken_row(t, step.game.mode, len(step.game.rows), step.game.rows[-1])
        )
        return
    dock.close_hint(step)
    turn = turn.replace(answer=answer, is_passed=verdict.is_right, is_failed=verdict.is_final)
    _keep(step, turn, verdict.row)
    step.announce(spoken_turn(t, turn))
    if verdict.is_right:
        step.sound(PRAISE_SOUND)
        step.do({"type": "release-focus"})  # so that Enter goes on


def _finish(step: Step, turn: Turn) -> None:
    t = step.state.t
    storage.save(step, step.game.replace(details=Place(step=0)))
    step.active = step.active.replace(advice=turn.replace(is_over=True, rows=(), cells=()))
    read_done(
        step, lambda step, done: step.write(keys.LESSONS, dump_done(done | {turn.lesson.name}))
    )
    step.state.has_had_lesson = True
    step.sound(WIN_SOUND)
    step.announce(t("Lesson done"))
