"""The notes: a line for each symbol, with a square under each cell and one for the whole code."""

from codebreaker.core.app import dock
from codebreaker.core.app.state import State
from codebreaker.core.compat import remember
from codebreaker.core.game.notes import OPEN, OUT, SURE, WHOLE, Notes, symbols_in_order
from codebreaker.core.html import Html, html, region
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import symbol
from codebreaker.core.words import phrases


def notes_grid(state: State) -> Html:
    return _grid(state.t, state.game.mode, state.game.notes, state.active.square)


@remember(2)
def _grid(t: Translator, mode: Mode, notes: Notes, current: tuple[int, str]) -> Html:
    """Tab stops at the `current` square alone, and arrows lead to the others."""
    places = range(mode.board.cells + 1)
    lines = [
        _line(
            t,
            mode,
            digit,
            tuple([_look(notes, place, digit) for place in places]),
            current[0] if digit == current[1] else -1,
        )
        for digit in symbols_in_order(mode.board)
    ]
    names = [html("<span>{name}</span>", name=t("cell {number}", number=n)) for n in places[1:]]
    element = html(
        '<div id="notes-grid" class="notes" role="grid" aria-label="{label}">'
        '<div class="line names" aria-hidden="true"><span></span><span class="code">{names}</span>'
        "</div>{lines}</div>",
        label=t("Notes"),
        names=names,
        lines=lines,
    )
    return region("notes-grid", element)


def _look(notes: Notes, place: int, digit: str) -> tuple[str, str]:
    """A square's state, and how the plain meaning of the marks draws it."""
    state = notes.state(place, digit)
    if state == SURE or place == WHOLE:
        return state, state
    if state == OUT or digit in notes.absent:
        return state, "struck"
    return state, "dim" if notes.sure and notes.sure[place] else ""


@remember(24)
def _line(
    t: Translator, mode: Mode, digit: str, looks: tuple[tuple[str, str], ...], current: int
) -> Html:
    squares = [
        _square(t, mode, place, digit, look, place == current) for place, look in enumerate(looks)
    ]
    line = html(
        '<div id="notes-{digit}" class="line" role="row">'
        '<span class="number" aria-hidden="true">{key}</span><span class="code">{cells}</span>'
        "{whole}</div>",
        digit=digit,
        key="" if mode.as_digits else digit,
        cells=squares[1:],
        whole=squares[WHOLE],
    )
    return region("notes-" + digit, line)


@remember(160)
def _square(
    t: Translator, mode: Mode, place: int, digit: str, look: tuple[str, str], is_current: bool
) -> Html:
    state, style = look
    word = {OPEN: "?", OUT: t("out"), SURE: t("in")}[state]
    return html(
        '<button type="button" id="{name}" data-testid="{name}" class="note {style}"'
        ' role="gridcell" tabindex="{stop}" data-state="{state}" data-do="note {place} {digit}"'
        ' aria-label="{label}">{symbol}{word}</button>',
        name=dock.square_id(place, digit),
        style=style if place else "whole",
        stop=0 if is_current else -1,
        state="in" if state == SURE and place == WHOLE else state,
        place=place,
        digit=digit,
        label=phrases.spoken_note(t, mode, place, digit, state),
        symbol=symbol(digit, mode.as_digits),
        word="" if place else word,
    )
