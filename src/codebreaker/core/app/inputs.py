"""What the player does: which function answers each control, and which inputs are slips."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import addresses, loading, opening, screens
from codebreaker.core.app.play import keyboard, moves, row, tools
from codebreaker.core.app.state import Screen
from codebreaker.core.game.kinds import parse_slot

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step
    from codebreaker.core.protocol import Arrive, Key, Press, Return


def on_input(step: Step, event: Key | Press | Arrive | Return) -> None:
    if event["type"] == "arrive":
        step.state.notice = ""
        addresses.arrive(step, event["link"], event["entry"])
    elif event["type"] == "return":
        # Coming back to yesterday's result is coming for today's code.
        if step.game.finished and not step.game.late and step.state.has_new_daily:
            opening.renew(step)
    elif event["early"] and not step.active.opened_blank:
        return  # It was meant for a board that the player had not yet seen.
    elif event["type"] == "key":
        keyboard.on_key(step, event)
    else:
        _on_press(step, event)


def _on_press(step: Step, event: Press) -> None:
    """A control's `data-do` holds an action and its argument: `symbol 3`, or `history.page 2`."""
    state = step.state
    name, _, argument = event["action"].partition(" ")
    before, state.last_action = state.last_action, name
    if event["echo"] and before and not _may_follow(before, name):
        state.last_action = before
        return
    state.notice = ""
    if name not in _ON_THE_ROW and name != "back" and not state.screen.question:
        state.screen = state.screen.replace(scroll=event["scroll"], focus=event["target"])
    feature, _, action = name.rpartition(".")
    if feature:
        loading.need(
            step, feature, lambda step: loading.feature(feature).ACTIONS[action](step, argument)
        )
    elif name not in _ON_THE_ROW:
        ACTIONS[name](step, argument)
    elif state.takes_input and _fits_board(step, name, argument):
        _ON_THE_ROW[name](step, argument)


def _may_follow(first: str, second: str) -> bool:
    """Whether a second tap on the same spot is meant: only where it costs nothing, and is seen."""
    if first == "pause":
        return second == "resume"
    return first == second and first.rpartition(".")[2] in _REPEATABLE


def _fits_board(step: Step, action: str, argument: str) -> bool:
    """A press may come from a board that has changed since: while loading, or in another tab."""
    board, rows = step.game.mode.board, len(step.game.guesses)
    if action == "symbol":
        return argument in board.digits
    most = {"cell": board.cells, "copy": rows, "explain": rows}
    return action not in most or int(argument) <= most[action]


def _choose_mode(step: Step, name: str) -> None:
    """From another screen, the button of a finished game under it only leads back to the result."""
    state, game, slot = step.state, step.game, parse_slot(name)
    is_left = game.finished and not state.is_on_board
    is_there = slot == (game.kind.place_of(game, state.moment) if is_left else game.slot)
    screens.go_to_board(step)
    if state.is_opening or not is_there:
        opening.open_slot(step, slot)


def _play(step: Step, name: str) -> None:
    opening.play(step, parse_slot(name))


def _toggle_screen(step: Step, address: str) -> None:
    """The button that opened a screen closes it too. One that an address opened stays."""
    screen, trail = step.state.screen, step.state.trail
    name, _, argument = address.partition("=")
    if (screen.name, screen.argument) != (name, argument):
        screens.go(step, Screen(name=name, argument=argument))
    elif trail and trail[-1].focus:
        screens.go_to_board(step)


def _dismiss(step: Step, _: str) -> None:
    step.state.trouble = step.state.trouble.replace(problems=(), damaged_games=0)


_ON_THE_ROW: dict[str, Action] = {
    "symbol": tools.press_symbol,
    "cell": tools.press_cell,
    "erase": row.erase,
    "undo": row.undo,
    "copy": row.copy,
    "explain": tools.explain_row,
    "tool": tools.toggle,
    "check": moves.check,
}
ACTIONS: dict[str, Action] = _ON_THE_ROW | {
    "pause": moves.pause,
    "resume": moves.resume,
    "new": moves.ask_for_new_code,
    "give-up": moves.give_up,
    "mode": _choose_mode,
    "play": _play,
    "again": lambda step, name: opening.open_slot(step, parse_slot(name), renew=True),
    "screen": _toggle_screen,
    "back": lambda step, _: screens.close(step),
    "reload": screens.enter,
    "dismiss": _dismiss,
}
# A feature's action is repeatable by having one of these names.
_REPEATABLE = ("symbol", "cell", "erase", "tool", "set", "page", "next")
