"""Tools for thinking: choosing a cell, swapping, and the notes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.play import row
from codebreaker.core.game.game import EMPTY
from codebreaker.core.game.notes import NO_NOTES, WHOLE, next_state
from codebreaker.core.words import pegs, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def toggle_swap(step: Step, _: str = "") -> None:
    t, is_on = step.state.t, not step.active.is_swapping
    step.active = step.active.replace(is_swapping=is_on, has_notes_in_hand=False, cursor=None)
    if is_on:
        step.announce(t("Choose two cells to swap."))


def toggle_notes(step: Step, _: str = "") -> None:
    t, is_on = step.state.t, not step.active.has_notes_in_hand
    step.active = step.active.without_tool().replace(has_notes_in_hand=is_on)
    if is_on:
        step.announce(t("Notes: arrows choose a cell, and a digit marks its symbol."))


def mark(step: Step, square: str) -> None:
    """`2 5` takes symbol 5 in cell 2 on to its next state. Place 0 is the whole code."""
    game, place, symbol = step.game, int(square[0]), square[-1]
    board, notes = game.mode.board, game.notes
    if place <= board.cells and symbol in board.digits:
        state = next_state(notes.state(place, symbol))
        row.set_notes(step, notes.marked(board.cells, place, symbol, state))
        step.announce(phrases.spoken_note(step.state.t, game.mode, place, symbol, state))


def clear_notes(step: Step, _: str = "") -> None:
    t = step.state.t
    if not step.game.notes.is_empty:
        row.set_notes(step, NO_NOTES)
        step.notify(t("The notes are cleared. Undo brings them back."))


def move_in_notes(step: Step, by: int) -> None:
    t, cursor = step.state.t, step.active.cursor
    place = ((WHOLE if cursor is None else cursor + 1) + by) % (len(step.game.draft) + 1)
    step.active = step.active.replace(cursor=place - 1 if place else None)
    step.announce(phrases.place_name(t, place))


def press_cell(step: Step, number: str) -> None:
    active, draft, cell = step.active, step.game.draft, int(number) - 1
    if active.is_swapping and active.cursor not in (None, cell):
        symbols, other = list(draft), active.cursor or 0
        symbols[cell], symbols[other] = draft[other], draft[cell]
        row.replace(step, "".join(symbols))
    elif active.is_swapping or draft[cell] == EMPTY:
        step.active = active.replace(cursor=None if active.cursor == cell else cell)
    else:
        row.set_cell(step, cell, EMPTY)


def move_cursor(step: Step, by: int) -> None:
    active, game = step.active, step.game
    draft, start = game.draft, active.cursor
    if start is None:
        # A full row has no next cell, so the first step enters it from the side.
        start = draft.find(EMPTY) if EMPTY in draft else min(0, -by)
    cursor = (start + by) % len(draft)
    step.active = active.replace(cursor=cursor)
    step.announce(phrases.spoken_cell(step.state.t, game.mode, cursor, draft[cursor]))


def explain_row(step: Step, number: str) -> None:
    game = step.game
    step.notify(pegs.in_words(step.state.t, game.mode, int(number), game.rows[int(number) - 1][1]))
