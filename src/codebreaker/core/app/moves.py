"""Playing: filling the row, checking it, pausing and giving up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import keeping, slots, tools
from codebreaker.core.game.game import EMPTY
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game


def press_symbol(step: Step, symbol: str) -> None:
    state, t = step.state, step.state.t
    if state.tool == "cross":
        tools.cross_out(step, symbol)
        return
    cell = state.game.draft.find(EMPTY) if state.cursor is None or state.tool else state.cursor
    tools.put_away(step)
    if cell >= 0:
        keeping.save(step, state.game.with_cell(cell, symbol))
    else:
        step.notify(t("The row is full. Check it, or tap a cell to empty it."))


def press_cell(step: Step, number: str) -> None:
    state, cell = step.state, int(number) - 1
    if state.tool == "swap":
        tools.pick_for_swap(step, cell)
    elif state.game.draft[cell] != EMPTY:
        tools.put_away(step)
        keeping.save(step, state.game.with_cell(cell, EMPTY))
    else:
        state.tool, state.cursor = "", None if state.cursor == cell else cell


def erase(step: Step, _: str = "") -> None:
    game = step.state.game
    tools.put_away(step)
    filled = len(game.draft.rstrip(EMPTY))
    if filled:
        keeping.save(step, game.with_cell(filled - 1, EMPTY))


def clear(step: Step, _: str = "") -> None:
    tools.put_away(step)
    if step.state.game.draft.strip(EMPTY):
        keeping.save(step, step.state.game.cleared())


def check(step: Step, _: str = "") -> None:
    t, game = step.state.t, step.state.game
    missing = game.draft.count(EMPTY)
    if missing:
        step.notify(t.plural("Fill {n} more cell first.", "Fill {n} more cells first.", missing))
        return
    game = game.checked(step.event["moment"])
    row = phrases.spoken_row(t, len(game.guesses), game.rows[-1])
    if game.finished:
        keeping.finish(step, game)
        step.announce(row + " " + _spoken_result(step, game))
    else:
        keeping.save(step, game)
        step.announce(row + " " + phrases.codes_left(t, game.remaining) + ".")


def toggle_pause(step: Step, _: str = "") -> None:
    t, game = step.state.t, step.state.game
    if not game.finished:
        step.state.confirming = ""
        keeping.save(step, game.replace(paused=not game.paused))
        step.announce(t("The game goes on.") if game.paused else t("Paused"))


def ask_for_new_code(step: Step, _: str = "") -> None:
    if step.state.game.guesses and not step.state.game.finished:
        step.state.confirming = "give-up"
        step.focus("decline")
    else:
        slots.renew(step)
        step.focus("board")


def give_up(step: Step, _: str = "") -> None:
    if step.state.confirming == "give-up":
        game = step.state.game.ended(step.event["moment"])
        keeping.finish(step, game)
        step.announce(_spoken_result(step, game))


def _spoken_result(step: Step, game: Game) -> str:
    t = step.state.t
    if game.won:
        return phrases.outcome(t, game) + " " + phrases.points(t, game.score) + "."
    secret = t("The secret: {code}.", code=phrases.spoken_code(t, game.secret))
    return phrases.outcome(t, game) + ". " + secret
