"""A lesson on the board: how far it has come, and its exercise."""

from codebreaker.core.app.state import State
from codebreaker.core.features.learn.course import GUIDED
from codebreaker.core.features.learn.pegs import pairs
from codebreaker.core.features.learn.turn import Turn, following, game_after
from codebreaker.core.game.game import EMPTY
from codebreaker.core.html import NOTHING, Html, aria, html, when
from codebreaker.core.rules.board import possible_feedback
from codebreaker.core.rules.modes import CLASSIC, Mode, mode_for
from codebreaker.core.translator import Translator
from codebreaker.core.ui import board, controls, lines, result
from codebreaker.core.ui.board import coach
from codebreaker.core.ui.pieces import button, icon, icon_button, pegs
from codebreaker.core.words import phrases
from codebreaker.core.words.pegs import counted


def game(state: State) -> list[Html]:
    turn, t = state.active.advice, state.t
    if not state.is_on_board:
        return []
    if not isinstance(turn, Turn):
        return [controls.frame([button("check", t("Go on with the lesson"), "check", "primary")])]
    if turn.is_over:
        return [_done(state, turn)]
    if turn.task.shows_secret:
        parts = [board.open_lid(t, state.game.mode, state.game.secret), _with_secret(state, turn)]
    else:
        parts = [lines.of_game(state, len(state.game.guesses) + 1)]
    the_board = board.frame(state, "lesson", parts + [coach(state)])
    return [
        _status(t, turn),
        board.table(the_board, NOTHING),
        controls.frame(_controls(state, turn)),
    ]


def _status(t: Translator, turn: Turn) -> Html:
    steps = len(turn.lesson.steps)
    heading = html(
        '<div class="lesson-head" data-testid="lesson" data-name="{name}" data-step="{number}"'
        ' data-answer="{by}" data-passed="{passed}"><h2>{title}</h2>'
        '<progress max="{steps}" value="{done}" aria-label="{label}"></progress></div>',
        name=turn.lesson.name,
        number=turn.index + 1,
        by=turn.task.answered_by,
        passed=aria(turn.is_passed),
        title=turn.lesson.title(t),
        steps=steps,
        done=turn.index + turn.is_passed,
        label=t("Step {number} of {all}", number=turn.index + 1, all=steps),
    )
    return controls.status_bar(
        [heading, icon_button("screen learn", "close", t("All lessons"), "leave-lesson")]
    )


def _with_secret(state: State, turn: Turn) -> Html:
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
        return lines.listed(state.t, [threads, lines.draft(state, 1)])
    row = html(
        '<li class="line counted" data-testid="to-count" data-code="{guess}"><span></span>'
        '<span class="code" role="img" aria-label="{name}">{cells}</span>{pegs}</li>',
        guess=guess,
        name=phrases.spoken_code(state.t, game.mode, guess),
        cells=[lines.holder(digit, False) for digit in guess],
        pegs=pegs(turn.exercise.example.pegs, len(guess)) if turn.is_passed else NOTHING,
    )
    return lines.listed(state.t, [threads, row])


def _controls(state: State, turn: Turn) -> list[Html]:
    t, game, by = state.t, state.game, turn.task.answered_by
    if turn.is_passed or turn.is_failed:
        label = t("Next") if turn.is_passed else t("Try again")
        return [_actions([button("check", label, "check", "check primary")])]
    if by == "pegs":
        return [_answers(t, game.mode)]
    is_ready = by == "notes" or EMPTY not in game.draft
    buttons = [
        controls.tool_button("erase", "erase", t("Erase")) if by == "row" else NOTHING,
        controls.tool_button("undo", "undo", t("Undo"), when(not game.past, "disabled")),
        button("check", t("Check"), "check", "check primary" if is_ready else "check"),
    ]
    return [controls.palette(state) if by == "row" else NOTHING, _actions(buttons)]


def _actions(buttons: list[Html]) -> Html:
    return html('<div class="actions">{buttons}</div>', buttons=buttons)


def _answers(t: Translator, mode: Mode) -> Html:
    cells = mode.board.cells
    buttons = [
        button(
            f"learn.pegs {solid} {hollow}",
            pegs((solid, hollow), cells),
            f"answer-{solid}-{hollow}",
            "",
            html(' aria-label="{name}"', name=counted(t, mode, (solid, hollow))),
        )
        for solid, hollow in possible_feedback(cells)
    ]
    return html('<div class="peg-choices">{buttons}</div>', buttons=buttons)


def _done(state: State, turn: Turn) -> Html:
    t, slot, later = state.t, game_after(turn.lesson), following(turn.lesson)
    buttons = []
    if slot:
        name = phrases.mode_name(t, mode_for(slot.text) or CLASSIC)
        buttons.append(button("check", t("Play: {game}", game=name), "new-game", "primary wide"))
    if later:
        label = t("Next lesson: {title}", title=later.title(t))
        buttons.append(
            button(
                "play learn:" + later.name, label, "next-lesson", "wide" if slot else "primary wide"
            )
        )
    buttons.append(button("screen learn", t("All lessons"), "leave-lesson", "quiet wide"))
    card = html(
        '<div class="lesson-done" data-testid="lesson-done"><span class="badge">{icon}</span>'
        '<h2 id="outcome" tabindex="-1" data-home>{title}</h2><p>{idea}</p></div>'
        '<div class="buttons">{buttons}</div>',
        icon=icon("done"),
        title=t("Lesson done"),
        idea=turn.lesson.idea(t),
        buttons=buttons,
    )
    return result.frame(state, [card])
