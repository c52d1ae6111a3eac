"""Tools for thinking: choosing a cell, swapping, and crossing out for the code or for one cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import row
from codebreaker.core.game.game import EMPTY
from codebreaker.core.words import pegs, phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

SWAP, CROSS = "swap", "cross"


def toggle(step: Step, tool: str) -> None:
    was_in_hand = step.active.tool == tool
    step.active = step.active.replace(tool="" if was_in_hand else tool, cursor=None)
    if not was_in_hand:
        step.announce(phrases.tool_help(step.state.t, tool, None))


def press_symbol(step: Step, symbol: str) -> None:
    t, active = step.state.t, step.active
    if active.tool != CROSS:
        row.place(step, symbol)
        return
    game = step.game.with_mark_toggled(symbol, active.cursor)
    saving.save(step, game)
    step.announce(phrases.spoken_symbol(t, game.mode, symbol, symbol in step.active.struck))


def press_cell(step: Step, number: str) -> None:
    active, draft, cell = step.active, step.game.draft, int(number) - 1
    if active.tool == SWAP and active.cursor not in (None, cell):
        symbols, other = list(draft), active.cursor or 0
        symbols[cell], symbols[other] = draft[other], draft[cell]
        step.active = active.replace(is_own_row=True)
        row.replace(step, "".join(symbols))
        step.active = step.active.replace(is_own_row=True)
    elif active.tool or draft[cell] == EMPTY:
        step.active = active.replace(cursor=None if active.cursor == cell else cell)
        if active.tool == CROSS:
            step.announce(phrases.tool_help(step.state.t, CROSS, step.active.cursor))
    else:
        row.empty_cell(step, cell)


def move_cursor(step: Step, by: int) -> None:
    active, game = step.active, step.game
    draft, start, is_crossing = game.draft, active.cursor, active.tool == CROSS
    if start is None:
        # A full row has no next cell, so the first step enters it from the side.
        start = draft.find(EMPTY) if EMPTY in draft and not is_crossing else min(0, -by)
    cursor = (start + by) % len(draft)
    step.active = active.replace(cursor=cursor)
    step.announce(phrases.spoken_cell(step.state.t, game.mode, cursor, draft[cursor]))


def explain_row(step: Step, number: str) -> None:
    game = step.game
    step.notify(pegs.in_words(step.state.t, game.mode, int(number), game.rows[int(number) - 1][1]))
