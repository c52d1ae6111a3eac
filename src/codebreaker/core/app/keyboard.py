"""What keys mean, on any layout."""

from codebreaker.core.app import clock, dock, row, screens
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.step import Step
from codebreaker.core.protocol import Key

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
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
    if event["repeat"] and not _may_repeat(key, event):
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
    if key in _ARROWS:  # The number pad has them too, with NumLock off.
        return key
    for prefix in ("Digit", "Numpad", "Key"):
        if code.startswith(prefix) and len(code) == len(prefix) + 1:
            return code[-1].lower()
    return key


def _may_repeat(key: str, event: Key) -> bool:
    """Only keys that go further each time do. One that switches something would flicker."""
    return (
        key in _ARROWS or key in ("z", "Backspace") or (key.isdigit() and event["focus"] != "grid")
    )


def _press(step: Step, key: str, event: Key) -> bool:
    """Act on a key, and say whether the game has taken it from the browser."""
    state, game = step.state, step.game
    if not state.is_on_board or state.screen.question:
        if key == "Escape":
            screens.go_back(step)
        return key == "Escape"
    if state.is_opening:
        return False
    if game.paused and key != "Enter":
        step.active = step.active.replace(has_typed_in_pause=key.isdigit())
    if key == "Enter":
        return event["focus"] == "page" and _press_enter(step)
    if key == "p" and kind_of(game).can_pause(game) and not game.finished:
        clock.set_paused(step, not game.paused)
    elif not state.takes_input:
        return False
    elif event["focus"] == "grid" and _press_on_notes(step, key, event["shift"]):
        return True
    elif key in ("n", "x") and kind_of(game).has_notes(state):
        dock.enter_notes(step)
    elif not _press_on_row(step, key, event["shift"]):
        return False
    if event["focus"] == "grid":
        step.focus("board")
    elif event["focus"] == "control":
        step.do({"type": "release-focus"})  # so that the Enter that follows is for the game
    return True


def _press_enter(step: Step) -> bool:
    game, ended_at, now = step.game, step.active.ended_at, step.facts["now"]
    if game.paused and kind_of(game).can_pause(game):
        # Whoever has typed a row blind means to check it, and should see the board first.
        if not step.active.has_typed_in_pause:
            clock.set_paused(step, False)
        step.active = step.active.replace(has_typed_in_pause=False)
    elif not game.finished:
        kind_of(game).check(step)
    elif ended_at is None or now - ended_at >= RESULT_STAYS:
        kind_of(game).go_on(step)
    return True


def _press_on_notes(step: Step, key: str, has_shift: bool) -> bool:
    if len(key) == 1 and key.isdigit():
        dock.mark(step, f"{step.active.square[0]} {key}")
        dock.move_in_notes(step, 0, 0)
    elif key in _ARROWS:
        dock.move_in_notes(step, *_ARROWS[key])
    elif key in ("n", "x", "Escape"):
        dock.leave_notes(step)
    else:
        return key in ("z", "u") and _press_on_row(step, key, has_shift)
    return True


def _press_on_row(step: Step, key: str, has_shift: bool) -> bool:
    if len(key) == 1 and key in step.game.mode.board.digits:
        row.place(step, key)
    elif key in ("z", "u"):
        (row.redo if has_shift else row.undo)(step)
    elif key == "Backspace":
        row.erase(step)
    elif key in ("Escape", "Delete"):
        step.active = step.active.replace(cursor=None)
        row.clear(step)
    elif key in ("ArrowLeft", "ArrowRight"):
        row.move_cursor(step, _ARROWS[key][0])
    elif key in _ARROWS and step.game.guesses:
        row.walk_rows(step, _ARROWS[key][1])
    else:
        return False
    return True
