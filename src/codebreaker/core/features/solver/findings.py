"""Under the solver's rows: the advice, and the codes left or the suspect rows."""

from codebreaker.core.app.feature import allows_help
from codebreaker.core.app.state import State
from codebreaker.core.coach.prices.hint import Hint
from codebreaker.core.features.solver.analysis import (
    Analysis,
    correcting_row,
    no_code_fits,
    promise,
    solved,
)
from codebreaker.core.features.solver.details import details_of
from codebreaker.core.html import NOTHING, Html, html
from codebreaker.core.rules.modes import Mode
from codebreaker.core.rules.real_boards import Suspect
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import button, pegs, small_code
from codebreaker.core.ui.result import solution_button
from codebreaker.core.words.pegs import counted


def findings(state: State, found: Analysis) -> Html:
    return html("{said}", said=_said(state, found))


def _said(state: State, found: Analysis) -> list[Html]:
    t, mode, correcting = state.t, state.game.mode, details_of(state.game).correcting
    if correcting is not None:
        cancel = button("solver.cancel", t("Cancel"), "cancel-correction", "small")
        return [_beside(correcting_row(t, correcting + 1), cancel)]
    if found.remaining == 0:
        return [_suspects(t, mode, found.suspects)]
    if found.is_solved:
        text = solved(t, len(found.analysed))
        return [html('<p class="solved" data-testid="solved"><b>{text}</b></p>', text=text)]
    if found.hint:
        said = _advice(state, found.hint)
    elif found.has_failed:
        said = button("solver.retry", t("Try again"), "try-again", "small")
    else:
        said = _beside(t("Looking for the best guess…"), NOTHING)
    return [
        said,
        _codes(t, mode, found.codes)
        if len(found.codes) > 1
        else solution_button(t, "small")
        if found.codes and allows_help(state)
        else NOTHING,
    ]


def _beside(text: str, control: Html) -> Html:
    return html('<div class="advice"><p>{text}</p>{control}</div>', text=text, control=control)


def _advice(state: State, hint: Hint) -> Html:
    t, game = state.t, state.game
    first = t("Play this, or enter the guess that you played.")
    return html(
        '<div class="advice" data-testid="hint-guess" data-code="{guess}">{use}<p>{text}</p></div>',
        guess=hint.guess,
        use=button(
            "solver.use " + hint.guess, small_code(t, game.mode, hint.guess), "use-hint", "small"
        ),
        text=promise(t, hint) if game.guesses else first,
    )


def _codes(t: Translator, mode: Mode, codes: tuple[str, ...]) -> Html:
    items = [
        html(
            '<button type="button" class="button small" data-testid="candidate" data-code="{code}"'
            ' data-do="solver.use {code}">{symbols}</button>',
            code=code,
            symbols=small_code(t, mode, code),
        )
        for code in codes
    ]
    return html(
        '<div class="candidates" role="group" aria-labelledby="candidates">'
        '<p id="candidates">{label}</p>{items}</div>',
        label=t("The secret is one of these:"),
        items=items,
    )


def _suspects(t: Translator, mode: Mode, suspects: tuple[Suspect, ...]) -> Html:
    numbers = [number for number, _ in suspects]
    # Hardly anyone overlooks a win: it is offered last, and only where nothing else would do.
    likely, unlikely = [], []
    for number, options in suspects:
        short_of_a_win = [one for one in options if one[0] < mode.board.cells]
        if short_of_a_win:
            likely.append((number, short_of_a_win))
        else:
            unlikely.append((number, options))
    return html(
        '<div class="suspects" data-testid="suspects" data-rows="{rows}"><p><b>{text}</b></p>'
        "{repairs}</div>",
        rows=",".join([str(number) for number in numbers]),
        text=no_code_fits(t, numbers),
        repairs=[_repairs(t, mode, suspect) for suspect in likely + unlikely],
    )


def _repairs(t: Translator, mode: Mode, suspect: Suspect) -> Html:
    number, options = suspect
    label = t("Row {number} could be:", number=number)
    buttons = [
        button(
            f"solver.mend {number} {solid} {hollow}",
            pegs((solid, hollow), mode.board.cells),
            f"mend-{number}-{solid}-{hollow}",
            "answer",
            html(' aria-label="{a} {b}"', a=label, b=counted(t, mode, (solid, hollow))),
        )
        for solid, hollow in options
    ]
    return html(
        '<p class="repairs"><span>{label}</span>{buttons}</p>', label=label, buttons=buttons
    )
