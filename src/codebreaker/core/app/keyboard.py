"""What keys mean, on any layout."""

from codebreaker.core.app import clock, row, screens
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.step import Step
from codebreaker.core.protocol import Key

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1, "ArrowDown": 1}
RESULT_STAYS = 700  # milliseconds in which Enter is taken for a second one on the last row


def on_key(step: Step, event: Key) -> None:
    state = step.state
    key = key_name(event["key"], event["code"])
    is_undo = key == "z" and event["command"]
    if (event["modified"] and not is_undo) or event["composing"]:
        return
    if event["focus"] == "field" and key != "Escape":
        return
    if len(key) == 1 and not (state.settings.shortcuts or is_undo):
        return
    notice, state.notice, state.second_tap = state.notice, "", None
    if event["repeat"] and not _may_repeat(step, key):
        # A held key must not run on into the next screen, nor press the button found there.
        state.notice = notice
        if key == "Enter":
            step.do({"type": "cancel-key"})
    elif _press(step, key, event):
        step.do({"type": "cancel-key"})
    else:
        state.notice = notice


def key_name(key: str, code: str) -> str:
    """The character if it is a digit or a Latin letter, and else the key's place on the board."""
    if len(key) == 1 and ("0" <= key <= "9" or "a" <= key.lower() <= "z"):
        return key.lower()
    for prefix in ("Digit", "Numpad", "Key"):
        if code.startswith(prefix) and len(code) == len(prefix) + 1:
            return code[-1].lower()
    return key


def _may_repeat(step: Step, key: str) -> bool:
    """Only keys that go further each time do. One that switches something would flicker."""
    is_plain = not (step.active.is_swapping or step.active.has_notes_in_hand)
    return key in _ARROWS or key == "z" or (is_plain and (key == "Backspace" or key.isdigit()))


def _press(step: Step, key: str, event: Key) -> bool:
    """Act on a key, and say whether the game has taken it from the browser."""
    state, game = step.state, step.game
    if not state.is_on_board or state.screen.question:
        if key == "Escape":
            screens.close(step)
        return key == "Escape"
    if state.is_opening:
        return False
    if game.paused and key != "Enter":
        step.active = step.active.replace(has_typed_in_pause=key.isdigit())
    if key == "Enter":
        return event["focus"] != "control" and _press_enter(step)
    if key == "p" and kind_of(game).is_timed and not game.finished:
        clock.set_paused(step, not game.paused)
    elif not (state.takes_input and _press_on_board(step, key, event["shift"])):
        return False
    if event["focus"] == "control":
        step.do({"type": "release-focus"})  # so that the Enter that follows is for the game
    return True


def _press_enter(step: Step) -> bool:
    game, ended_at, now = step.game, step.active.ended_at, step.facts["now"]
    if game.paused:
        # Whoever has typed a row blind means to check it, and should see the board first.
        if not step.active.has_typed_in_pause:
            clock.set_paused(step, False)
        step.active = step.active.replace(has_typed_in_pause=False)
    elif not game.finished:
        kind_of(game).check(step)
    elif ended_at is None or now - ended_at >= RESULT_STAYS:
        kind_of(game).go_on(step)
    return True


def _press_on_board(step: Step, key: str, has_shift: bool) -> bool:
    if key in ("z", "u"):
        (row.redo if has_shift else row.undo)(step)
    elif key == "s":
        row.toggle_swap(step)
    elif key in ("n", "x") and kind_of(step.game).has_notes:
        row.toggle_notes(step)
    else:
        return (_press_on_notes if step.active.has_notes_in_hand else _press_on_row)(step, key)
    return True


def _press_on_notes(step: Step, key: str) -> bool:
    cursor = step.active.cursor
    if len(key) == 1 and key.isdigit():
        row.mark(step, f"{0 if cursor is None else cursor + 1} {key}")
    elif key in _ARROWS:
        row.move_in_notes(step, _ARROWS[key])
    elif key in ("Backspace", "Delete"):
        row.clear_notes(step)
    elif key == "Escape":
        row.toggle_notes(step)
    else:
        return False
    return True


def _press_on_row(step: Step, key: str) -> bool:
    active, board = step.active, step.game.mode.board
    if len(key) == 1 and key.isdigit():
        if active.is_swapping:
            if 1 <= int(key) <= board.cells:
                row.press_cell(step, key)
        elif key in board.digits:
            row.place(step, key)
        else:
            return False
    elif key == "Backspace":
        row.erase(step)
    elif key == "Escape" and active.is_swapping:
        step.active = active.without_tool()
    elif key in ("Escape", "Delete"):
        step.active = active.without_tool()
        row.clear(step)
    elif key in ("ArrowLeft", "ArrowRight"):
        row.move_cursor(step, _ARROWS[key])
    elif key in _ARROWS and step.game.guesses:
        row.walk_rows(step, _ARROWS[key])
    else:
        return False
    return True
