"""Which function handles each event and each control, once the page has started."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import (
    coach,
    extras,
    history,
    keyboard,
    moves,
    navigation,
    slots,
    syncing,
    tools,
    transfer,
)

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Handler, Step
    from codebreaker.core.game.game import Game


def _on_press(step: Step) -> None:
    """A control was worked. Its `data-do` attribute holds an action and its argument."""
    name, _, argument = step.event["action"].partition(" ")
    step.state.notice = ""
    if name in _ROW_ACTIONS:
        if step.state.takes_input and _fits_board(step.state.game, name, argument):
            _ROW_ACTIONS[name](step, argument)
    elif not (step.event["repeat"] and name in _NOT_ON_DOUBLE_CLICK):
        _ACTIONS[name](step, argument)


def _fits_board(game: Game, action: str, argument: str) -> bool:
    """A press may come from a board that has changed since: while loading, or in another tab."""
    board = game.mode.board
    most = {"symbol": board.symbols, "cell": board.cells, "copy": len(game.guesses)}
    return action not in most or int(argument) <= most[action]


def _on_panel_opened(step: Step) -> None:
    if step.state.panel == "history":
        history.on_opened(step)
    elif step.state.panel == "more":
        extras.on_opened(step)


def _on_batch(step: Step) -> None:
    job = step.state.job
    if job and job.name == step.event["job"]:
        step.state.job = job = job.replace(done=step.event["done"], total=step.event["total"])
        handlers = {
            "rebuild": history.rebuild_batch,
            "export": transfer.export_batch,
            "import": transfer.import_batch,
        }
        handlers[job.name](step, job)


EVENTS: dict[str, Handler] = {
    "key": keyboard.on_key,
    "press": _on_press,
    "tick": lambda step: None,
    "return": slots.on_return,
    "link": syncing.on_link,
    "panel-opened": _on_panel_opened,
    "audit": history.scan,
    "scanned": history.on_scanned,
    "erased": history.on_erased,
    "batch": _on_batch,
    "file": transfer.on_file_chosen,
    "file-read": transfer.on_file_read,
    "added": transfer.on_added,
    "found": coach.on_found,
    "search-failed": coach.on_search_failed,
    "saves-listed": extras.on_saves_listed,
    "shared": extras.on_shared,
}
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
    "statistics": history.choose_statistics,
    "page": history.turn_page,
    "unfold": history.unfold,
    "erase-history": history.erase,
    "export": transfer.export,
    "hint": coach.toggle_hint,
    "use-hint": coach.use_hint,
    "review": coach.open_review,
    "month": extras.choose_month,
    "past": extras.open_past_daily,
    "today": extras.open_today,
    "challenge": extras.open_challenge,
    "share": extras.share,
}
# The second click of a double click lands on whatever the first one brought up.
_NOT_ON_DOUBLE_CLICK = ("new", "give-up", "erase-history", "review", "share")
