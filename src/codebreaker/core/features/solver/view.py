"""The solver: the rows of a real board, with the palette and a button for every answer."""

from codebreaker.core.app.state import Question, State
from codebreaker.core.compat import remember
from codebreaker.core.features.shared.chooser import WhichBoard, board_sheet, change_button, sheet
from codebreaker.core.features.solver import colours
from codebreaker.core.features.solver.analysis import Analysis, analysis_of
from codebreaker.core.features.solver.colours import WhichColour
from codebreaker.core.features.solver.details import details_of, rules_of
from codebreaker.core.features.solver.findings import findings
from codebreaker.core.html import NOTHING, Html, html, region, when
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui import controls, lines
from codebreaker.core.ui.controls import answer_buttons, controls_of, counter_line, tool_row
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.ui.pieces import button, icon_button, muted, switch, tool_button

WHICH_RULES = Question()


def solver_scene(state: State) -> Scene:
    t, game, asked, found = state.t, state.game, state.screen.question, analysis_of(state)
    if isinstance(asked, WhichBoard):
        return Scene(title=t("Solver"), card=board_sheet(t, asked.name, "solver"))
    if isinstance(asked, WhichColour):
        return Scene(title=t("Solver"), card=colours.colour_sheet(state, asked.symbol))
    if asked is WHICH_RULES:
        return Scene(title=t("Solver"), card=rules_sheet(state))
    left = NOTHING if found.remaining is None else controls.codes_left(t, found.remaining)
    return Scene(
        name="solver",
        title=change_button(t("Solver"), game.mode, "solver"),
        buttons=_buttons(t, game.mode, bool(game.guesses), bool(found.rules)),
        rows=_lines(state, found),
        words=findings(state, found),
        counter=counter_line([left]),
        controls=controls_of(_controls(state, found)),
        leaving=t("Start again"),
        giving_up=t("Clear these rows and start again?"),
    )


@remember(2)
def _buttons(t: Translator, mode: Mode, has_rows: bool, has_rules: bool) -> list[Html]:
    on = when(has_rules, "data-on")
    return [
        icon_button("solver.rules", "settings", t("House rules"), "house-rules", on),
        NOTHING if mode.as_digits else colours.open_button(t),
        icon_button("new", "new", t("Start again"), "new-game", when(not has_rows, "disabled")),
    ]


def _lines(state: State, found: Analysis) -> Html:
    t, mode, rows = state.t, state.game.mode, found.analysed
    suspects = [number for number, _ in found.suspects]
    styles = dict(lines.looks(state.active.help)) | {number - 1: "against" for number in suspects}
    items = [_row(t, mode, i + 1, row, styles.get(i, "")) for i, row in enumerate(rows)]
    correcting = details_of(state.game).correcting
    if correcting is not None:
        items[correcting] = lines.draft(state, correcting + 1)
    elif not found.is_solved:
        items.append(lines.draft(state, len(rows) + 1))
    how = t("Play each guess there, and tap the answer that it gets. Tap any row to correct it.")
    return lines.listed(state, items + [lines.greeting(t("For a real board"), how)] * (not rows))


@remember(48)
def _row(t: Translator, mode: Mode, number: int, row: Row, style: str) -> Html:
    correct = html(
        '<button type="button" id="correct-{number}" data-testid="correct-{number}"'
        ' class="copy whole" data-do="solver.correct {number}" aria-label="{label}"'
        ' title="{label}"></button>',
        number=number,
        label=t("Correct row {number}", number=number),
    )
    return region(f"line-{number}", lines.checked(t, mode, number, row, style, correct))


def _controls(state: State, found: Analysis) -> list[Html]:
    t, game, correcting = state.t, state.game, details_of(state.game).correcting
    is_off = when(not game.guesses, "disabled")
    take_back = tool_button("solver.take-back", "previous", t("Take back"), "take-back", is_off)
    if found.is_solved and correcting is None:
        again = button("new", t("Start again"), "start-again", "check primary")
        return [tool_row([take_back, again])]
    given = None if correcting is None else game.answers[correcting]
    return [
        controls.palette(state),
        controls.tools(state, take_back, ""),
        answer_buttons(t, game.mode, "solver.answer", given),
    ]


def rules_sheet(state: State) -> Html:
    t, board, chosen = state.t, state.game.mode.board, rules_of(state.game)
    offered = [("blanks", t("Blanks"), t("A guess may leave cells empty. They earn no peg."))]
    if not board.repeats:
        offered.append(
            (
                "any_guess",
                t("Any guess"),
                t("A guess may repeat a symbol, though the secret cannot."),
            )
        )
    if board.symbols == 10:
        offered.append(
            (
                "no_leading_zero",
                t("No leading zero"),
                t("Neither the secret nor the advice begins with 0."),
            )
        )
    switches = [
        switch("rule-" + name, "solver.rule " + name, name in chosen, label, explanation)
        for name, label, explanation in offered
    ]
    return sheet(
        t,
        t("House rules"),
        switches + [muted(t("There are no clues once a house rule is in play."))],
    )
