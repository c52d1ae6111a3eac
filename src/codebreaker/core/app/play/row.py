"""Editing the unfinished row. Whatever replaces it can be undone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import saving
from codebreaker.core.game.game import EMPTY
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def place(step: Step, symbol: str) -> None:
    """In the chosen cell, or else in the leftmost empty one."""
    t, active, game = step.state.t, step.active, step.game
    cell = game.draft.find(EMPTY) if active.cursor is None or active.tool else active.cursor
    if cell >= 0:
        _set_cell(step, cell, symbol)
    elif not game.secret and (game.draft == game.hint or game.draft in game.guesses):
        # The solver put this row here, and the player is entering the real one over it.
        replace(step, EMPTY * len(game.draft))
        _set_cell(step, 0, symbol)
    else:
        step.active = active.without_tool()
        full = t("The row is full. Check it, or tap a cell to empty it.")
        step.notify(full if game.secret else t("The row is full. Tap a cell to empty it."))


def empty_cell(step: Step, cell: int) -> None:
    _set_cell(step, cell, EMPTY)


def erase(step: Step, _: str = "") -> None:
    """Empty the chosen cell if it is filled; else the one filled last; else the rightmost."""
    active, draft = step.active, step.game.draft
    chosen = () if active.cursor is None else (active.cursor,)
    cells = [
        cell for cell in tuple(range(len(draft))) + active.filled + chosen if draft[cell] != EMPTY
    ]
    if cells:
        empty_cell(step, cells[-1])


def clear(step: Step) -> None:
    if step.game.draft.strip(EMPTY):
        replace(step, EMPTY * len(step.game.draft))


def replace(step: Step, draft: str) -> None:
    """Put another row in its place. After several in a run, undo still finds the player's own."""
    active, old = step.active.without_tool(), step.game.draft
    if draft != old:
        is_worth_keeping = active.is_own_row and old.strip(EMPTY)
        undo = old if is_worth_keeping or not active.undo else active.undo
        active = active.replace(undo=undo, is_own_row=False, filled=(), recalled=None)
    step.active = active
    _put(step, draft)


def undo(step: Step, _: str = "") -> None:
    """A second undo takes the first one back."""
    active, draft = step.active, step.game.draft
    if active.undo:
        step.active = active.without_tool().replace(
            undo=draft, is_own_row=True, filled=(), recalled=None
        )
        _put(step, active.undo)


def copy(step: Step, number: str) -> None:
    """A stray tap costs nothing: Undo, or a second tap, brings the player's own row back."""
    t, row = step.state.t, int(number) - 1
    if step.active.recalled == row and step.active.undo.strip(EMPTY):
        undo(step)
        return
    _recall(step, row)
    if step.active.undo.strip(EMPTY):
        step.notify(t("Copied. Press Undo to get yours back."))


def walk_rows(step: Step, by: int) -> None:
    """Through the earlier rows and back to one's own, as a terminal does through commands."""
    count, recalled = len(step.game.guesses), step.active.recalled
    row = (count if recalled is None else recalled) + by
    if 0 <= row < count:
        _recall(step, row)
    elif row == count and recalled is not None:
        undo(step)


def _recall(step: Step, row: int) -> None:
    replace(step, step.game.guesses[row])
    step.active = step.active.replace(recalled=row)


def _set_cell(step: Step, cell: int, symbol: str) -> None:
    active = step.active
    filled = active.filled + (cell,)
    step.active = active.replace(
        tool="", cursor=None, filled=filled[-12:], recalled=None, is_own_row=True
    )
    saving.save(step, step.game.with_cell(cell, symbol))
    _warn(step)


def _put(step: Step, draft: str) -> None:
    t, game = step.state.t, step.game
    saving.save(step, game.with_draft(draft))
    step.announce(t("Your row: {code}.", code=phrases.spoken_code(t, game.mode, draft)))
    _warn(step)


def _warn(step: Step) -> None:
    warning = phrases.row_warning(step.state.t, step.game)
    if warning:
        step.announce(warning)
