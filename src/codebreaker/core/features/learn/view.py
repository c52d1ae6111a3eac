"""A lesson on the board: how far it has come, and its exercise."""

from codebreaker.core.app.state import State
from codebreaker.core.features.learn.course import GUIDED
from codebreaker.core.features.learn.pegs import pairs
from codebreaker.core.features.learn.turn import Turn, following, game_after, teacher, turn_of
from codebreaker.core.html import NOTHING, Html, aria, html, when
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import CLASSIC, PAR, mode_for
from codebreaker.core.translator import Translator
from codebreaker.core.ui import controls, lines
from codebreaker.core.ui.controls import answer_buttons, check_button, controls_of, tool_row
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, icon_button, pegs, small_pegs, symbol, tool_button
from codebreaker.core.ui.result import main_button, result_frame
from codebreaker.core.words import phrases


def lesson_scene(state: State) -> Scene:
    t, game, turn = state.t, state.game, turn_of(state)
    task, is_open = turn.task, not (turn.is_passed or turn.is_failed)
    scene = Scene(
        name="lesson",
        title=_title(t, turn),
        buttons=icon_button("screen learn", "close", t("All lessons"), "leave-lesson"),
    )
    if turn.is_over:
        return scene.replace(card=_done(state, turn))
    if task.shows_secret:
        lid, rows = lines.secret_line(t, game.mode, game.secret, ""), _with_secret(state, turn)
    else:
        is_found = turn.is_passed and game.draft == game.secret and task.shows_pegs
        lid = lines.secret_line(t, game.mode, game.secret * is_found, "")
        rows = [lines.played(state)]
        rows += [_draft(state, turn)] * (task.answered_by == "row")
    return scene.replace(
        lid=NOTHING if task.answered_by == "notes" else lid,
        rows=lines.listed(state, rows),
        words=teacher(t, game.mode, turn),
        shows_notes=task.answered_by == "notes",
        counter=controls.counter(state, PAR) if task.is_game else NOTHING,
        controls=_controls(state, turn) if is_open else _onward(t, turn),
    )


def _title(t: Translator, turn: Turn) -> Html:
    steps = len(turn.lesson.steps)
    return html(
        '<span class="lesson-head" data-testid="lesson" data-name="{name}" data-step="{number}"'
        ' data-answer="{by}" data-passed="{passed}"><span>{title}</span>'
        '<progress max="{steps}" value="{done}" aria-label="{label}"></progress></span>',
        name=turn.lesson.name,
        number=turn.index + 1,
        by=turn.task.answered_by,
        passed=aria(turn.is_passed),
        title=turn.lesson.title(t),
        steps=steps,
        done=turn.index + turn.is_passed,
        label=t("Step {number} of {all}", number=turn.index + 1, all=steps),
    )


def _draft(state: State, turn: Turn) -> Html:
    game, earned = state.game, NOTHING
    if turn.answer and turn.task.shows_pegs:
        earned = small_pegs(state.t, game.mode, feedback(game.secret, game.draft))
    return lines.draft(state, len(game.guesses) + 1, earned)


def _with_secret(state: State, turn: Turn) -> list[Html]:
    """A line runs from each symbol that earns a peg to the secret's, with that peg on it."""
    game, is_counted = state.game, turn.task.answered_by == "pegs"
    guess = turn.exercise.start.row if is_counted else game.draft
    is_hidden = is_counted and turn.answer is None and turn.aid < GUIDED
    drawings = []
    for cell, other in [] if is_hidden else pairs(game.secret, guess):
        below, above = [(200 * n + 100) // (2 * len(guess)) for n in (cell, other)]
        drawings.append(
            html(
                '<line x1="{below}%" y1="100%" x2="{above}%" y2="0"/>'
                '<circle class="{kind}" cx="{x}%" cy="70%" r="9"/>',
                below=below,
                above=above,
                kind="solid" if cell == other else "hollow",
                x=(7 * below + 3 * above) // 10,
            )
        )
    threads = html(
        '<li class="line threads" aria-hidden="true"><svg>{all}</svg></li>', all=drawings
    )
    if not is_counted:
        return [threads, _draft(state, turn)]
    row = html(
        '<li class="line checked" data-testid="to-count" data-code="{guess}"><span></span>'
        '<span class="code" role="img" aria-label="{name}">{cells}</span>{pegs}</li>',
        guess=guess,
        name=phrases.spoken_code(state.t, game.mode, guess),
        cells=[symbol(digit, False) for digit in guess],
        pegs=pegs(turn.exercise.example.pegs, len(guess)) if turn.is_passed else NOTHING,
    )
    return [threads, row]


def _onward(t: Translator, turn: Turn) -> Html:
    label = t("Next") if turn.is_passed else t("Try again")
    return controls_of([tool_row([check_button(label, True, False)])])


def _controls(state: State, turn: Turn) -> Html:
    t, game, by = state.t, state.game, turn.task.answered_by
    if by == "pegs":
        return controls_of([answer_buttons(t, game.mode, "learn.pegs", None)])
    if by == "row":
        skip = tool_button("learn.skip", "next", t("Skip"), "skip")
        return controls.controls(state, skip if turn.task.is_game else NOTHING)
    undo = tool_button("undo", "undo", t("Undo"), "undo", when(not game.past, "disabled"))
    return controls_of([tool_row([undo, check_button(t("Check"), True, False)])])


def _done(state: State, turn: Turn) -> Html:
    t, slot, later = state.t, game_after(turn.lesson), following(turn.lesson)
    buttons, main = [], NOTHING
    if later:
        label = t("Next lesson: {title}", title=later.title(t))
        style = "" if slot else "primary main"
        main = button("play learn:" + later.name, label, "next-lesson", style)
    if slot:
        name = phrases.mode_name(t, mode_for(slot.text) or CLASSIC)
        buttons, main = [main], main_button("check", t("Play: {game}", game=name))
    idea = html('<p data-testid="lesson-done">{idea}</p>', idea=turn.lesson.idea(t))
    return result_frame(state, t("Lesson done"), [idea], buttons, main)
