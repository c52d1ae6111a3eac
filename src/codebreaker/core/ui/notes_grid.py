"""The notes: a square for each symbol in each cell, under a line for the code as a whole."""

from codebreaker.core.app.state import State
from codebreaker.core.compat import remember
from codebreaker.core.game.notes import OPEN, SURE, WHOLE, Notes
from codebreaker.core.html import Html, html, region, when
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import icon_button, symbol
from codebreaker.core.words import phrases


def notes_grid(state: State) -> Html:
    active, game = state.active, state.game
    chosen = (
        (WHOLE if active.cursor is None else active.cursor + 1) if active.has_notes_in_hand else -1
    )
    return _grid(state.t, game.mode, game.notes, chosen)


@remember(2)
def _grid(t: Translator, mode: Mode, notes: Notes, chosen: int) -> Html:
    """`chosen` is the place that keys mark, or -1."""
    lines = []
    for place in range(mode.board.cells + 1):
        is_settled = bool(place and notes.sure and notes.sure[place])
        states = tuple([notes.state(place, digit) for digit in mode.board.digits])
        dimmed = mode.board.digits if is_settled else notes.absent * bool(place)
        lines.append(_line(t, mode, place, states, dimmed, place == chosen))
    element = html(
        '<div id="notes-grid" class="notes{in_hand}" role="group" aria-label="{label}">{lines}'
        "{clear}</div>",
        in_hand=when(chosen >= 0, "in-hand"),
        label=t("Notes"),
        lines=lines,
        clear=icon_button(
            "clear-notes",
            "erase",
            t("Clear the notes"),
            "clear-notes",
            when(notes.is_empty, "disabled"),
        ),
    )
    return region("notes-grid", element)


@remember(24)
def _line(
    t: Translator, mode: Mode, place: int, states: tuple[str, ...], dimmed: str, is_chosen: bool
) -> Html:
    squares = [
        _square(t, mode, place, digit, state, state == OPEN and digit in dimmed)
        for digit, state in zip(mode.board.digits, states)
    ]
    if "0" in mode.board.digits:
        squares.append(squares.pop(0))  # as on the palette
    line = html(
        '<div id="notes-{place}" class="notes-line{chosen}"><b aria-hidden="true">{name}</b>'
        "{squares}</div>",
        place=place,
        chosen=when(is_chosen, "chosen"),
        name=place or t("Code"),
        squares=squares,
    )
    return region(f"notes-{place}", line)


@remember(160)
def _square(t: Translator, mode: Mode, place: int, digit: str, state: str, is_dim: bool) -> Html:
    return html(
        '<button type="button" id="{name}" data-testid="{name}" class="note{dim}"'
        ' data-state="{state}" data-do="note {place} {digit}" aria-label="{label}">'
        "{symbol}</button>",
        name=f"note-{place}-{digit}" if place else "note-" + digit,
        dim=when(is_dim, "dim"),
        state="in" if state == SURE and place == WHOLE else state,
        place=place,
        digit=digit,
        label=phrases.spoken_note(t, mode, place, digit, state),
        symbol=symbol(digit, mode.as_digits),
    )
