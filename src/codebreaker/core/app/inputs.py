"""What the player does: which function answers each control, and which inputs are slips."""

from codebreaker.core.app import addresses, clock, dock, keyboard, opening, row, screens
from codebreaker.core.app.feature import Action, feature, kind_of, parse_slot
from codebreaker.core.app.state import GIVE_UP, Screen
from codebreaker.core.app.step import Step
from codebreaker.core.game.slots import FREE_PLAY
from codebreaker.core.html import NUL_STAND_IN
from codebreaker.core.protocol import Arrive, Key, Press


def on_input(step: Step, event: Key | Press | Arrive) -> None:
    if event["type"] == "arrive":
        step.state.notice = ""
        addresses.arrive(step, event["link"], event["entry"])
    elif event["early"] and not (step.active.opened_blank or _is_navigation(event)):
        return  # It was meant for a board that the player had not yet seen.
    elif event["type"] == "key":
        keyboard.on_key(step, event)
    else:
        _on_press(step, event)


def _is_navigation(event: Key | Press) -> bool:
    return event["type"] == "press" and event["action"].partition(" ")[0] in ("mode", "screen")


def _on_press(step: Step, event: Press) -> None:
    """A control's `data-do` holds an action and its argument: `symbol 3`, or `history.page 2`."""
    state = step.state
    name, _, argument = event["action"].replace(NUL_STAND_IN, "\0").partition(" ")
    if event["isDoubleTap"] and state.second_tap not in (None, name):
        return
    state.second_tap = ""
    if name != "note":  # or the squares would move between two taps
        state.notice = ""
    if name not in _ON_THE_ROW and name != "back" and not state.screen.question:
        state.screen = state.screen.replace(scroll=event["scroll"], focus=event["target"])

    if name in _ON_THE_ROW and not (state.takes_input and _fits_board(step, name, argument)):
        return
    owner, _, own_name = name.rpartition(".")
    action = feature(owner).actions[own_name] if owner else ACTIONS[name]
    state.second_tap = name if action.is_repeatable else action.undone_by
    action.run(step, argument)


def _fits_board(step: Step, action: str, argument: str) -> bool:
    """A press may come from a board that has changed since: while loading, or in another tab."""
    board, rows = step.game.mode.board, len(step.game.guesses)
    if action == "symbol":
        return argument in board.digits
    most = {"cell": board.cells, "copy": rows, "explain": rows}
    return action not in most or int(argument) <= most[action]


def _choose_mode(step: Step, name: str) -> None:
    """A result of an earlier day has been seen, so it gives way to a new code."""
    state, slot = step.state, parse_slot(name)
    is_there = state.is_on_board and not state.is_opening and slot == step.game.slot
    if state.is_on_board:
        screens.go_to_board(step)
    else:
        screens.go(step, Screen())
    if not is_there:
        opening.open_afresh(step, slot, state.today if slot.kind == FREE_PLAY else "")
    step.do({"type": "release-focus"})  # The next Enter is for the game.


def _play(step: Step, name: str) -> None:
    opening.play(step, parse_slot(name))


def _close_file(step: Step, _: str) -> None:
    step.state.shows_file = False


def _dismiss(step: Step, _: str) -> None:
    step.state.trouble = step.state.trouble.replace(problems=(), damaged_games=0)


def _play_again(step: Step, name: str) -> None:
    opening.open_afresh(step, parse_slot(name))


def _go_on(step: Step, _: str) -> None:
    kind_of(step.game).go_on(step)
    if not step.state.screen.question:
        step.focus("board")


def _give_up(step: Step, _: str) -> None:
    if step.state.screen.question is GIVE_UP and not step.game.finished:
        screens.go_back(step)
        kind_of(step.game).give_up(step)
        step.focus("outcome")


_ON_THE_ROW = {
    "symbol": Action(run=row.place, is_repeatable=True),
    "cell": Action(run=row.press_cell, is_repeatable=True),
    "erase": Action(run=row.erase, is_repeatable=True),
    "undo": Action(run=row.undo, is_repeatable=True),
    "redo": Action(run=row.redo, is_repeatable=True),
    "copy": Action(run=row.copy),
    "explain": Action(run=row.explain_row),
    "notes": Action(run=dock.toggle_notes, is_repeatable=True),
    "note": Action(run=dock.mark, is_repeatable=True),
    "check": Action(run=lambda step, _: kind_of(step.game).check(step)),
}
ACTIONS = _ON_THE_ROW | {
    "pause": Action(run=lambda step, _: clock.set_paused(step, True), undone_by="resume"),
    "resume": Action(run=lambda step, _: clock.set_paused(step, False)),
    "new": Action(run=_go_on),
    "give-up": Action(run=_give_up),
    "mode": Action(run=_choose_mode),
    "play": Action(run=_play),
    "again": Action(run=_play_again),
    "screen": Action(run=screens.visit),
    "back": Action(run=lambda step, _: screens.go_back(step)),
    "reload": Action(run=screens.enter),
    "close-file": Action(run=_close_file),
    "dismiss": Action(run=_dismiss),
}
