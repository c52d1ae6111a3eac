"""Tools for thinking: choosing a cell, copying a row, swapping and crossing out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import keeping
from codebreaker.core.game.game import EMPTY
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


def put_away(step: Step) -> None:
    step.state.tool, step.state.cursor, step.state.copied = "", None, None
    step.state.replaced = ""


def toggle(step: Step, tool: str) -> None:
    state = step.state
    was_in_hand = state.tool == tool
    put_away(step)
    if not was_in_hand:
        state.tool = tool
        step.announce(phrases.tool_help(state.t, tool))


def move_cursor(step: Step, by: int) -> None:
    state = step.state
    draft, start = state.game.draft, state.cursor
    if start is None:
        # A full row has no next cell, so the first step enters it from the side.
        start = draft.find(EMPTY) if EMPTY in draft else min(0, -by)
    put_away(step)
    state.cursor = (start + by) % len(draft)
    step.announce(phrases.spoken_cell(state.t, state.cursor, draft[state.cursor]))


def copy_row(step: Step, number: str) -> None:
    """A stray tap costs nothing: a second one brings the player's own row back."""
    state, t, row = step.state, step.state.t, int(number) - 1
    draft, guess = state.game.draft, state.game.guesses[row]
    if state.copied == row and draft == guess and state.replaced.strip(EMPTY):
        fill(step, state.replaced)
        return
    own = draft if state.copied is None else state.replaced
    fill(step, guess)
    state.copied, state.replaced = row, own
    if own.strip(EMPTY) and own != guess:
        step.notify(t("Copied. Tap that row again to get yours back."))


def recall_row(step: Step, by: int) -> None:
    """Walk through the earlier rows, as a terminal does through earlier commands."""
    guesses, copied = step.state.game.guesses, step.state.copied
    row = (len(guesses) if copied is None else copied) + by
    if 0 <= row < len(guesses):
        fill(step, guesses[row])
        step.state.copied = row


def pick_for_swap(step: Step, cell: int) -> None:
    state = step.state
    if state.cursor is None or state.cursor == cell:
        state.cursor = cell if state.cursor is None else None
    else:
        fill(step, state.game.with_swap(state.cursor, cell).draft)


def cross_out(step: Step, symbol: str) -> None:
    t = step.state.t
    game = step.state.game.with_mark_toggled(symbol)
    keeping.save(step, game)
    step.announce(phrases.spoken_symbol(t, symbol, symbol in game.crossed))


def fill(step: Step, draft: str) -> None:
    t = step.state.t
    put_away(step)
    keeping.save(step, step.state.game.with_draft(draft))
    step.announce(t("Your row: {code}.", code=phrases.spoken_code(t, draft)))
