"""Going from screen to screen. Each step is an entry in the browser's history, for Back to undo."""

from collections.abc import Callable
from typing import TypeVar

from codebreaker.core.app.feature import screen_of
from codebreaker.core.app.state import BOARD, Question, Screen
from codebreaker.core.app.step import SEARCH, Step
from codebreaker.core.compat import Value, to_json

ScreenState = TypeVar("ScreenState")
Given = TypeVar("Given")

_LONGEST_TRAIL = 30  # browsers keep 50 entries
_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."


def go(step: Step, screen: Screen) -> None:
    """One step forward."""
    state = step.state
    push = not state.screen.question and (
        bool(screen.question) or len(state.trail) < _LONGEST_TRAIL
    )
    trail = state.trail + (state.screen,) if push else state.trail
    show(step, screen.replace(slot=screen.slot or state.screen.slot), trail)
    tell_browser(step, push=push)


def go_back(step: Step, steps: int = 1) -> None:
    """As Back would, but never out of the game: with nothing behind it, to the board."""
    state = step.state
    trail, steps = state.trail, min(steps, len(state.trail))
    behind = trail[-steps] if steps else Screen()
    show(step, behind.replace(slot=state.screen.slot), trail[: len(trail) - steps])
    tell_browser(step, back=steps)


def go_to_board(step: Step) -> None:
    """Undo every step since the board was last seen."""
    state = step.state
    if state.is_on_board and not state.screen.question:
        return
    is_board = [screen.name == BOARD and not screen.question for screen in reversed(state.trail)]
    go_back(step, is_board.index(True) + 1 if True in is_board else 0)


def visit(step: Step, address: str) -> None:
    """A screen that the player has come through is gone back to, so that Back never circles."""
    name, _, argument = address.partition("=")
    way = [
        (one.name, one.argument) for one in (step.state.screen,) + tuple(reversed(step.state.trail))
    ]
    if (name, argument) not in way:
        go(step, Screen(name=name, argument=argument))
    elif way[0] != (name, argument):
        go_back(step, way.index((name, argument)))


def match_layer(step: Step) -> None:
    """The dock and the pause sheet have an entry for as long as either is open."""
    state, screen, trail = step.state, step.state.screen, step.state.trail
    is_paused = state.game.paused and state.active.has_just_paused
    is_open = state.is_on_board and (state.is_docked or is_paused)
    if screen.question or state.is_opening or is_open == screen.is_layer:
        return
    if is_open:
        state.screen, state.trail = screen.replace(is_layer=True), trail + (screen,)
        tell_browser(step, push=True)
    else:
        is_layer = bool(trail) and trail[-1].is_layer
        state.screen, state.trail = screen.replace(is_layer=is_layer), trail[:-1]
        tell_browser(step, back=len(trail[-1:]))
        match_layer(step)


def confirm(step: Step, question: Question) -> None:
    """Put a question on the screen. The safe answer gets the focus, and Back gives it."""
    if not step.state.screen.question:
        go(step, step.state.screen.replace(question=question))
        step.focus("cancel")


def show(step: Step, screen: Screen, trail: tuple[Screen, ...]) -> None:
    """The one place where the screen changes."""
    state, old = step.state, step.state.screen
    state.screen, state.trail = screen, trail
    if screen.focus and not screen.question:
        step.focus(screen.focus)
    if (screen.name, screen.argument) == (old.name, old.argument):
        state.screen = screen.replace(state=old.state)
        return
    step.stop(SEARCH)
    step.active = step.active.replace(thinking="", shared="")
    step.do({"type": "scroll", "to": screen.scroll})
    if screen.name != BOARD and not screen.focus:
        step.focus("panel-title")
    enter(step)


def enter(step: Step, _: str = "") -> None:
    """Have the screen's feature bring its state up to date."""
    code = screen_of(step.state.screen.name)
    if code:
        code.enter(step, step.state.screen.state)


def set_state(step: Step, state: Value) -> None:
    """Store a feature's state in its screen."""
    step.state.screen = step.state.screen.replace(state=state)


def while_on(
    state_class: type[ScreenState], handler: Callable[[Step, ScreenState, Given], None]
) -> Callable[[Step, Given], None]:
    """An action, or a taker of an answer, that does nothing once its screen has gone."""

    def guarded(step: Step, given: Given) -> None:
        if isinstance(step.state.screen.state, state_class):
            handler(step, step.state.screen.state, given)

    return guarded


def tell_browser(step: Step, back: int = 0, push: bool = False) -> None:
    """The entry lists the whole trail, so that it outlives a reload."""
    screen = step.state.screen
    stops = [
        (one.name, one.argument, one.slot, one.is_layer or bool(one.question))
        for one in step.state.trail + (screen,)
    ]
    link = "" if screen.name == BOARD else "#" + screen.name
    if screen.argument:
        escaped = [chr(b) if chr(b) in _PLAIN else f"%{b:02X}" for b in screen.argument.encode()]
        link += "=" + "".join(escaped)
    step.do({"type": "navigate", "back": back, "push": push, "link": link, "entry": to_json(stops)})
