"""The strip under the solver's rows: the advice and the codes left, or the suspect rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.feature import feature
from codebreaker.core.features.solver import words
from codebreaker.core.features.solver.answers import face
from codebreaker.core.features.solver.kind import details_of
from codebreaker.core.ui import notices
from codebreaker.core.ui.coach import aside
from codebreaker.core.ui.html import NOTHING, html
from codebreaker.core.ui.pieces import button, small_code
from codebreaker.core.ui.result import solution_button
from codebreaker.core.words.pegs import counted

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.coach.prices.hint import Hint
    from codebreaker.core.features.solver.analysis import Analysis
    from codebreaker.core.rules.modes import Mode
    from codebreaker.core.rules.suspects import Suspect
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html


def findings(state: State, found: Analysis) -> Html:
    warning = state.row_warning if state.game.repeated_symbol else ""
    notice = notices.notice(state.notice) if state.notice else notices.notice(warning, "quiet")
    return aside(state, [notice] + _said(state, found))


def _said(state: State, found: Analysis) -> list[Html]:
    t, mode, correcting = state.t, state.game.mode, details_of(state.game).correcting
    clue = state.active.clue
    draw_clue = clue and clue.feature and feature(clue.feature).draw_advice
    if draw_clue:
        return [draw_clue(state)]
    if correcting is not None:
        cancel = button("solver.cancel", t("Cancel"), "cancel-correction", "small")
        return [_beside(words.correcting(t, correcting + 1), cancel)]
    if found.remaining == 0:
        return [_suspects(t, mode, found.suspects)]
    if found.is_solved:
        text = words.solved(t, len(found.analysed))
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
        else solution_button(t)
        if found.codes and state.allows_help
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
        text=words.promise(t, hint) if game.guesses else first,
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
        short_of_a_win = [pegs for pegs in options if pegs[0] < mode.board.cells]
        if short_of_a_win:
            likely.append((number, short_of_a_win))
        else:
            unlikely.append((number, options))
    return html(
        '<div class="suspects" data-testid="suspects" data-rows="{rows}"><p><b>{text}</b></p>'
        "{repairs}</div>",
        rows=",".join([str(number) for number in numbers]),
        text=words.no_code_fits(t, numbers),
        repairs=[_repairs(t, mode, suspect) for suspect in likely + unlikely],
    )


def _repairs(t: Translator, mode: Mode, suspect: Suspect) -> Html:
    number, options = suspect
    label = t("Row {number} could be:", number=number)
    buttons = [
        button(
            f"solver.mend {number} {solid} {hollow}",
            face(t, mode, (solid, hollow)),
            f"mend-{number}-{solid}-{hollow}",
            "answer",
            html(' aria-label="{a} {b}"', a=label, b=counted(t, mode, (solid, hollow))),
        )
        for solid, hollow in options
    ]
    return html(
        '<p class="repairs"><span>{label}</span>{buttons}</p>', label=label, buttons=buttons
    )
