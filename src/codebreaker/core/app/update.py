"""`update(state, event)`: the next state, and the effects for the shell to carry out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import clock, keeping, keyboard, moves, navigation, slots, syncing, tools
from codebreaker.core.app.step import Step
from codebreaker.core.wording import phrases, problems

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Action, Effect, Event, Handler
    from codebreaker.core.game.game import Game


def update(state: State, event: Event) -> tuple[State, list[Effect]]:
    step = Step(state, event)
    step.state.today, step.state.to_midnight = event["moment"][:10], event["toMidnight"]
    clock.advance(step)
    _note_storage(step)
    if event["changed"]:
        syncing.follow(step, event["changed"])
    slots.settle_daily(step)
    _forget_old_turn(step, state.game)
    before = step.state.game
    (_EVENTS.get(event["type"]) or _late_routes()[0][event["type"]])(step)
    slots.settle_daily(step)
    _forget_old_turn(step, before)
    _settle(step, state)
    return step.state, step.effects


def _on_press(step: Step) -> None:
    """A control was worked. Its `data-do` attribute holds an action and its argument."""
    name, _, argument = step.event["action"].partition(" ")
    step.state.notice = ""
    if name in _ROW_ACTIONS:
        if step.state.takes_input and _fits_board(step.state.game, name, argument):
            _ROW_ACTIONS[name](step, argument)
    elif not (step.event["repeat"] and name in _NOT_ON_DOUBLE_CLICK):
        (_ACTIONS.get(name) or _late_routes()[1][name])(step, argument)


def _fits_board(game: Game, action: str, argument: str) -> bool:
    """A press may come from a board that has changed since: while loading, or in another tab."""
    board = game.mode.board
    most = {"symbol": board.symbols, "cell": board.cells, "copy": len(game.guesses)}
    return action not in most or int(argument) <= most[action]


def _on_return(step: Step) -> None:
    """Coming back to yesterday's result is coming for today's code."""
    if step.state.game.finished and step.state.has_new_daily:
        slots.renew(step)


def _note_storage(step: Step) -> None:
    state, storage = step.state, step.event["storage"]
    if storage != state.storage:
        state.problems = tuple(problem for problem in state.problems if problem != state.storage)
        state.storage = storage
        if storage != "ok":
            step.report(storage)


def _forget_old_turn(step: Step, old: Game) -> None:
    state = step.state
    game = state.game
    if (old.id, old.guesses, old.finished) != (game.id, game.guesses, game.finished):
        tools.put_away(step)
        state.hint, state.shared = None, ""
        if state.confirming == "give-up":
            state.confirming = ""
        if state.searching == "hint":
            step.stop_search()


def _settle(step: Step, old: State) -> None:
    """What follows from the new state, whichever event brought it about."""
    state = step.state
    if state.searching == "review" and state.panel != "review":
        step.stop_search()
    contradicted = state.contradicted_rows
    if contradicted is not None:
        if not state.game.assisted:
            keeping.save(step, state.game.replace(assisted=True))
        if state.game.draft != old.game.draft:
            step.announce(phrases.row_check_verdict(state.t, contradicted))
    new_problems = tuple(problem for problem in state.problems if problem not in old.problems)
    if new_problems:
        step.announce(problems.describe(state.t, new_problems, state.damaged_games))
    clock.settle(step)


def _late_routes() -> tuple[dict[str, Handler], dict[str, Action]]:
    # Imported on first use: MicroPython compiles at import, and the board should not wait for it.
    from codebreaker.core.app.late import ACTIONS, EVENTS

    return EVENTS, ACTIONS


_ROW_ACTIONS: dict[str, Action] = {
    "symbol": moves.press_symbol,
    "cell": moves.press_cell,
    "erase": moves.erase,
    "check": moves.check,
    "copy": tools.copy_row,
    "tool": tools.toggle,
}
_ACTIONS: dict[str, Action] = {
    "pause": moves.toggle_pause,
    "new": moves.ask_for_new_code,
    "give-up": moves.give_up,
    "mode": navigation.choose_mode,
    "panel": navigation.toggle_panel,
    "back": navigation.go_back,
    "set": navigation.change_setting,
    "dismiss": navigation.dismiss_problems,
}
# The second click of a double click lands on whatever the first one brought up.
_NOT_ON_DOUBLE_CLICK = ("new", "give-up", "erase-history", "review", "share")
_EVENTS: dict[str, Handler] = {
    "start": syncing.on_start,
    "start-read": syncing.on_start_read,
    "slot-read": slots.on_slot_read,
    "link": syncing.on_link,
    "key": keyboard.on_key,
    "press": _on_press,
    "return": _on_return,
    "tick": lambda step: None,
}
