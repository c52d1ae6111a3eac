"""What keys mean, on any layout."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import moves, navigation, slots, tools
from codebreaker.core.rules.board import DIGITS
from codebreaker.core.rules.modes import DAILY

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1, "ArrowDown": 1}
_TOOLS = {"s": "swap", "x": "cross"}
# Controls that belong to the row. Typing a symbol leaves the focus on them.
_ROW_CONTROLS = ("symbol-", "cell-", "check")


def on_key(step: Step) -> None:
    event = step.event
    if event["modified"] or event["composing"]:
        return
    key = key_name(event["key"], event["code"])
    if len(key) == 1 and (not step.state.settings.shortcuts or event["focus"] == "field"):
        return
    notice, step.state.notice = step.state.notice, ""
    if key == "Enter" and event["repeat"]:
        # A held Enter must not run on into the next screen, nor press the button found there.
        step.state.notice = notice
        step.ask("cancel-key")
    elif _press(step, key):
        step.ask("cancel-key")
    else:
        step.state.notice = notice


def key_name(key: str, code: str) -> str:
    """The character if it is a digit or a Latin letter, and else the key's place on the board."""
    if len(key) == 1 and ("0" <= key <= "9" or "a" <= key.lower() <= "z"):
        return key.lower()
    for prefix in ("Digit", "Numpad", "Key"):
        if code.startswith(prefix) and len(code) == len(prefix) + 1:
            return code[-1].lower()
    return key


def _press(step: Step, key: str) -> bool:
    """Act on a key, and say whether the game has taken it from the browser."""
    state = step.state
    if key == "Escape" and (state.confirming or state.panel):
        navigation.go_back(step)
    elif state.panel or state.confirming:
        return False
    elif key == "Enter":
        return step.event["focus"] != "control" and _press_enter(step)
    elif key == "p" and not state.game.finished:
        if not step.event["repeat"]:
            moves.toggle_pause(step)
    else:
        return state.takes_input and _press_on_row(step, key)
    return True


def _press_enter(step: Step) -> bool:
    game = step.state.game
    if game.paused:
        return False
    if not game.finished:
        moves.check(step)
    elif game.mode is not DAILY:
        slots.renew(step)
    return True


def _press_on_row(step: Step, key: str) -> bool:
    state = step.state
    if len(key) == 1 and key in DIGITS[1:]:
        return _press_digit(step, key)
    if key == "Backspace":
        moves.erase(step)
    elif key == "Escape" and state.tool:
        tools.put_away(step)
    elif key in ("Escape", "Delete"):
        moves.clear(step)
    elif key in ("ArrowLeft", "ArrowRight"):
        tools.move_cursor(step, _ARROWS[key])
    elif key in _ARROWS and state.game.guesses:
        tools.recall_row(step, _ARROWS[key])
    elif key in _TOOLS:
        if not step.event["repeat"]:
            tools.toggle(step, _TOOLS[key])
    else:
        return False
    return True


def _press_digit(step: Step, digit: str) -> bool:
    board, event = step.state.game.mode.board, step.event
    if step.state.tool == "swap" and int(digit) <= board.cells:
        moves.press_cell(step, digit)
    elif digit in board.digits:
        moves.press_symbol(step, digit)
    else:
        return False
    if event["focus"] == "control" and not any(map(event["target"].startswith, _ROW_CONTROLS)):
        step.focus("board")  # so that the Enter that follows checks the row
    return True
