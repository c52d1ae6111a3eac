"""Editing the unfinished row and the notes. Each change is one step for Undo."""

from codebreaker.core.app import storage
from codebreaker.core.app.feature import allows_help, kind_of
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.game import edits
from codebreaker.core.game.days import is_late
from codebreaker.core.game.game import EMPTY, Game
from codebreaker.core.game.notes import Notes
from codebreaker.core.words import pegs, phrases


def place(step: Step, symbol: str) -> None:
    """In the chosen cell, or else in the leftmost empty one."""
    t, active, game = step.state.t, step.active, step.game
    cell = game.draft.find(EMPTY) if active.cursor is None else active.cursor
    if cell >= 0:
        set_cell(step, cell, symbol)
    elif not game.secret and (game.draft == game.help.guess or game.draft in game.guesses):
        # The solver put this row here, and the player is entering the real one over it.
        _edit(step, symbol + EMPTY * (len(game.draft) - 1))
    else:
        step.active = active.replace(cursor=None)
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
    storage.save(step, edits.edited(step.game, step.game.draft, notes))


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
    step.active = step.active.replace(cursor=None, recalled=None)
    game = edits.edited(step.game, draft, step.game.notes)
    if game.day and not (step.game.started or game.guesses):
        game = game.replace(late=game.started and is_late(step.game, step.state.moment))
    storage.save(step, game)


def _travel(step: Step, game: Game) -> None:
    t, is_of_row = step.state.t, game.draft != step.game.draft
    step.active = step.active.replace(recalled=None)
    storage.save(step, game)
    if is_of_row:
        _read_out(step)
    else:
        step.active = step.active.replace(shows_notes=True)  # What has changed must be in sight.
        step.announce(t("The notes have changed."))


def _read_out(step: Step) -> None:
    t, game = step.state.t, step.game
    step.announce(t("Your row: {code}.", code=phrases.spoken_code(t, game.mode, game.draft)))
    _warn(step)


def _warn(step: Step) -> None:
    warning = phrases.row_warning(step.state.t, step.game)
    if warning:
        step.announce(warning)


def press_cell(step: Step, number: str) -> None:
    active, cell = step.active, int(number) - 1
    if step.game.draft[cell] == EMPTY:
        step.active = active.replace(cursor=None if active.cursor == cell else cell)
    else:
        set_cell(step, cell, EMPTY)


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


def is_ready(step: Step) -> bool:
    """Whether the row can be checked. If not, the player is told why."""
    t, game = step.state.t, step.game
    if EMPTY in game.draft:
        step.notify(phrases.cells_to_fill(t, game))
    elif game.repeated_symbol:
        step.notify(phrases.row_warning(t, game))
    return EMPTY not in game.draft and not game.repeated_symbol


def contradicted(state: State) -> list[int] | None:
    """The rows that the row check marks, or None when it shows nothing."""
    game = state.game
    if not (state.settings.row_check and game.guesses and EMPTY not in game.draft):
        return None
    is_offered = allows_help(state) and state.takes_input and kind_of(game).is_timed
    return game.rows_against(game.draft) if is_offered else None


def count_row_check(step: Step, old: State) -> None:
    """The row check makes a game assisted as soon as it shows anything, however that came about."""
    rows = contradicted(step.state)
    if rows is not None and not step.game.assisted:
        storage.save(step, step.game.with_help())
    if rows is not None and step.game.draft != old.game.draft:
        step.announce(phrases.row_check_verdict(step.state.t, rows))
