"""The solver: the rows of a real board, with the palette and a button for every answer."""

from codebreaker.core.app.feature import allows_help
from codebreaker.core.app.state import GIVE_UP, Question, State
from codebreaker.core.compat import remember
from codebreaker.core.features.shared.chooser import WhichBoard, board_sheet, change_button, sheet
from codebreaker.core.features.solver import colours
from codebreaker.core.features.solver.analysis import Analysis, analysis_of
from codebreaker.core.features.solver.colours import WhichColour, naming_colours
from codebreaker.core.features.solver.details import colours_of, details_of, rules_of
from codebreaker.core.features.solver.findings import answers, findings
from codebreaker.core.game.game import EMPTY
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui import board, controls, lines
from codebreaker.core.ui.pieces import button, icon_button, muted, pressed, question, switch
from codebreaker.core.words import phrases

WHICH_RULES = Question()


def game(state: State) -> list[Html]:
    if not state.is_on_board:
        return []
    asked = state.screen.question
    if isinstance(asked, WhichBoard):
        return [board_sheet(state.t, asked.name, "solver")]
    if isinstance(asked, WhichColour):
        return [colours.colour_sheet(state, asked.symbol)]
    if asked is WHICH_RULES:
        return [rules_sheet(state)]

    state = state.replace(t=naming_colours(state.t, state.game))
    t, mode, found = state.t, state.game.mode, analysis_of(state)
    parts = [
        board.lid(state, t("Solver") + " · " + phrases.mode_name(t, mode)),
        _lines(state, found),
        NOTHING if found.analysed else _intro(t),
        findings(state, found),
    ]
    halves = [
        board.table(board.frame(state, "solver", parts), _counter(state, found)),
        controls.frame(_controls(state, found)),
    ]
    coloured = [colours.painted(half, colours_of(state.game)) for half in halves]
    return [_status(t, mode, bool(state.game.guesses), bool(found.rules))] + coloured


@remember(2)
def _status(t: Translator, mode: Mode, has_rows: bool, has_rules: bool) -> Html:
    buttons = [
        icon_button(
            "solver.rules", "settings", t("House rules"), "house-rules", when(has_rules, "data-on")
        ),
        NOTHING if mode.as_digits else colours.open_button(t),
        icon_button("new", "new", t("Start again"), "new-game", when(not has_rows, "disabled")),
    ]
    return controls.status_bar(
        [
            change_button(t, mode, "solver"),
            html('<div class="buttons">{buttons}</div>', buttons=buttons),
        ]
    )


def _intro(t: Translator) -> Html:
    how = t("Play each guess there, and tap the answer that it gets. Tap any row to correct it.")
    return board.intro(t("For a real board"), how)


def _lines(state: State, found: Analysis) -> Html:
    t, mode, rows = state.t, state.game.mode, found.analysed
    suspects = [number for number, _ in found.suspects]
    styles = dict(lines.looks(state.active.help)) | {number - 1: "against" for number in suspects}
    items = [_row(t, mode, i + 1, row, styles.get(i, "")) for i, row in enumerate(rows)]
    correcting = details_of(state.game).correcting
    if correcting is not None:
        items[correcting] = lines.draft(state, correcting + 1)
    else:
        items.append(lines.END if found.is_solved else lines.draft(state, len(rows) + 1))
    return lines.listed(t, items)


@remember(48)
def _row(t: Translator, mode: Mode, number: int, row: Row, style: str) -> Html:
    correct = html(
        '<button type="button" id="correct-{number}" data-testid="correct-{number}" class="copy"'
        ' data-do="solver.correct {number}" aria-label="{label}" title="{label}"></button>',
        number=number,
        label=t("Correct row {number}", number=number),
    )
    return lines.checked(t, mode, number, row, style, correct)


def _counter(state: State, found: Analysis) -> Html:
    t, count = state.t, found.remaining
    text = html("<p></p>") if count is None else controls.codes_left(t, count)
    is_off = when(not found.analysed, "disabled")
    buttons = [
        controls.clue_button(state)
        if count and allows_help(state) and found.analysed and not found.is_solved
        else NOTHING,
        icon_button("solver.take-back", "undo", t("Take back"), "take-back", is_off),
        icon_button("erase", "erase", t("Erase"), "erase"),
        icon_button("notes", "notes", t("Notes"), "notes", pressed(state.active.has_notes_in_hand)),
    ]
    return controls.counter_line(text, buttons)


def _controls(state: State, found: Analysis) -> list[Html]:
    t, game, correcting = state.t, state.game, details_of(state.game).correcting
    if state.screen.question is GIVE_UP:
        return [
            question(
                t("Clear these rows and start again?"), t("Keep them"), "give-up", t("Start again")
            )
        ]
    if found.is_solved and correcting is None:
        return [button("new", t("Start again"), "start-again", "primary")]
    given = None if correcting is None else game.answers[correcting]
    is_waiting = bool(state.active.thinking) and not game.draft.strip(EMPTY)
    return [controls.palette(state), answers(t, game.mode, given, is_waiting)]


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
