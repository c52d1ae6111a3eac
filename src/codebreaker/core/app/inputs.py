"""What the player does: which function answers each control, and which inputs are slips."""

from codebreaker.core.app import addresses, clock, keyboard, opening, row, screens, storage
from codebreaker.core.app.feature import Action, feature, kind_of, parse_slot
from codebreaker.core.app.state import GIVE_UP, Screen
from codebreaker.core.app.step import Step
from codebreaker.core.game.slots import HOME_SLOT, Slot
from codebreaker.core.html import NUL_STAND_IN
from codebreaker.core.protocol import Arrive, Key, Press, Return
from codebreaker.core.rules.modes import DAILY


def on_input(step: Step, event: Key | Press | Arrive | Return) -> None:
    if event["type"] == "arrive":
        step.state.notice = ""
        addresses.arrive(step, event["link"], event["entry"])
    elif event["type"] == "return":
        # Coming back to yesterday's result is coming for today's code.
        if step.game.finished and not step.game.late and step.state.has_new_daily:
            opening.open_slot(step, Slot(DAILY.name, step.state.today))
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
    state.notice, state.second_tap = "", ""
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
    """From another screen, the button of a finished game under it only leads back to the result."""
    state, game, slot = step.state, step.game, parse_slot(name)
    is_left = game.finished and not state.is_on_board
    is_there = slot == (storage.place_of(game, state.moment) if is_left else game.slot)
    screens.go_to_board(step)
    if state.is_opening or not is_there:
        opening.open_slot(step, slot)
    step.do({"type": "release-focus"})  # The next Enter is for the game.


def _go_home(step: Step, _: str) -> None:
    screens.go_to_board(step)
    if "open-play" not in kind_of(step.game).section(step.game):
        opening.open_slot(step, HOME_SLOT)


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
    "swap": Action(run=row.toggle_swap, is_repeatable=True),
    "notes": Action(run=row.toggle_notes, is_repeatable=True),
    "note": Action(run=row.mark, is_repeatable=True),
    "clear-notes": Action(run=row.clear_notes),
    "check": Action(run=lambda step, _: kind_of(step.game).check(step)),
}
ACTIONS = _ON_THE_ROW | {
    "pause": Action(run=lambda step, _: clock.set_paused(step, True), undone_by="resume"),
    "resume": Action(run=lambda step, _: clock.set_paused(step, False)),
    "new": Action(run=_go_on),
    "give-up": Action(run=_give_up),
    "home": Action(run=_go_home),
    "mode": Action(run=_choose_mode),
    "play": Action(run=_play),
    "again": Action(run=_play_again),
    "screen": Action(run=_toggle_screen),
    "back": Action(run=lambda step, _: screens.close(step)),
    "reload": Action(run=screens.enter),
    "close-file": Action(run=_close_file),
    "dismiss": Action(run=_dismiss),
}
