"""Editing the unfinished row and the notes. Each change is one step for Undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import saving
from codebreaker.core.game import edits
from codebreaker.core.game.game import EMPTY
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.notes import Notes


def place(step: Step, symbol: str) -> None:
    """In the chosen cell, or else in the leftmost empty one."""
    t, active, game = step.state.t, step.active, step.game
    is_chosen = active.cursor is not None and not active.is_swapping
    cell = active.cursor or 0 if is_chosen else game.draft.find(EMPTY)
    if cell >= 0:
        set_cell(step, cell, symbol)
    elif not game.secret and (game.draft == game.hint or game.draft in game.guesses):
        # The solver put this row here, and the player is entering the real one over it.
        _edit(step, symbol + EMPTY * (len(game.draft) - 1))
    else:
        step.active = active.without_tool()
        full = t("The row is full. Check it, or tap a cell to empty it.")
        step.notify(full if game.secret else t("The row is full. Tap a cell to empty it."))


def set_cell(step: Step, cell: int, symbol: str) -> None:
    draft = step.game.draft
    _edit(step, draft[:cell] + symbol + draft[cell + 1 :])
    _warn(step)


def erase(step: Step, _: str = "") -> None:
    """Empty the chosen cell if it is filled; else the one filled last; else the rightmost."""
    cell = step.active.cursor
    if cell is None or step.game.draft[cell] == EMPTY:
        cell = edits.filled_last(step.game)
    if cell >= 0:
        set_cell(step, cell, EMPTY)


def clear(step: Step) -> None:
    if step.game.draft.strip(EMPTY):
        replace(step, EMPTY * len(step.game.draft))


def replace(step: Step, draft: str) -> None:
    _edit(step, draft)
    _read_out(step)


def set_notes(step: Step, notes: Notes) -> None:
    saving.save(step, edits.edited(step.game, step.game.draft, notes))


def undo(step: Step, _: str = "") -> None:
    if step.game.past:
        _travel(step, edits.undone(step.game))


def redo(step: Step, _: str = "") -> None:
    if step.game.future:
        _travel(step, edits.redone(step.game))


def copy(step: Step, number: str) -> None:
    """A stray tap costs nothing: Undo, or a second tap, brings the player's own row back."""
    t, row = step.state.t, int(number) - 1
    if step.active.recalled == row and step.active.own_row.strip(EMPTY):
        replace(step, step.active.own_row)
        return
    _recall(step, row)
    if step.active.own_row.strip(EMPTY):
        step.notify(t("Copied. Press Undo to get yours back."))


def walk_rows(step: Step, by: int) -> None:
    """Through the earlier rows and back to one's own, as a terminal does through commands."""
    count, recalled = len(step.game.guesses), step.active.recalled
    row = (count if recalled is None else recalled) + by
    if 0 <= row < count:
        _recall(step, row)
    elif row == count and recalled is not None:
        replace(step, step.active.own_row)


def _recall(step: Step, row: int) -> None:
    own_row = step.game.draft if step.active.recalled is None else step.active.own_row
    replace(step, step.game.guesses[row])
    step.active = step.active.replace(recalled=row, own_row=own_row)


def _edit(step: Step, draft: str) -> None:
    step.active = step.active.replace(is_swapping=False, cursor=None, recalled=None)
    game = edits.edited(step.game, draft, step.game.notes)
    is_first = game.started and not (step.game.started or game.guesses)
    saving.save(step, step.kind.begin(game, step.state.moment) if is_first else game)


def _travel(step: Step, game: Game) -> None:
    t, is_of_row = step.state.t, game.draft != step.game.draft
    step.active = step.active.replace(is_swapping=False, recalled=None)
    saving.save(step, game)
    if is_of_row:
        _read_out(step)
    else:
        step.announce(t("The notes have changed."))


def _read_out(step: Step) -> None:
    t, game = step.state.t, step.game
    step.announce(t("Your row: {code}.", code=phrases.spoken_code(t, game.mode, game.draft)))
    _warn(step)


def _warn(step: Step) -> None:
    warning = phrases.row_warning(step.state.t, step.game)
    if warning:
        step.announce(warning)
