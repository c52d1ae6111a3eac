"""The interface of a feature. Its `feature.py` sets `FEATURE` to one of these."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, module

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step, Task
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.translator import Translator
    from codebreaker.core.ui.html import Html

    ScreenState = TypeVar("ScreenState", bound=Value)


class Action(Value):
    """What a control does. `run` gets what follows the action's name in its `data-do`."""

    run: Callable[[Step, str], None]
    is_repeatable: bool = False  # the second tap of a double tap counts as well
    undone_by: str = ""  # the one other action that such a second tap may be


class ScreenCode(Value):
    """Made by `screen_code`."""

    enter: Callable[[Step, object], None]
    title: Callable[[Translator], str]
    content: Callable[[State, object], Html | list[Html]]


def screen_code(
    state_class: type[ScreenState],
    enter: Callable[[Step, ScreenState | None], None],
    title: Callable[[Translator], str],
    content: Callable[[State, ScreenState], Html | list[Html]],
) -> ScreenCode:
    """A screen whose functions agree on the class of its state.

    `enter` runs when it opens and when the history changes. It gets the state so far, if there is
    one, and calls `screens.set_state`. Until then the screen reads "Loading…".
    """

    def checked_enter(step: Step, given: object) -> None:
        enter(step, given if isinstance(given, state_class) else None)

    def checked_content(state: State, given: object) -> Html | list[Html]:
        assert isinstance(given, state_class)
        return content(state, given)

    return ScreenCode(enter=checked_enter, title=title, content=checked_content)


class Play(Value):
    """How a kind of game with `has_own_play` is played."""

    open: Callable[[Step, Slot, Game | None], None]  # gets its save; ends in `opening.show`
    check: Task  # Enter, on a full row
    renew: Task  # New code
    draw: Callable[[State], list[Html]]
    after_event: Task | None = None
    conceal: Task | None = None  # hides a secret, as the board leaves sight or comes back


class StoredValue(Value):
    """A value that a feature stores, and that backups carry."""

    key: str
    # Gets a backup's text and ours. Gives the text to store, or None to keep ours.
    merge: Callable[[str, str | None], str | None]
    brought_over: Callable[[Translator], str]  # for an import's report


class Feature(Value):
    actions: dict[str, Action]  # a control names one as `feature.action`
    screen: ScreenCode | None = None
    play: Play | None = None
    draw_advice: Callable[[State], Html] | None = (
        None  # for its `Advice`, under the rows or on the result card
    )
    draw_headline: Callable[[State], Html] | None = None  # for the same, beside the score
    stored_values: tuple[StoredValue, ...] = ()


def feature(name: str) -> Feature:
    """One that has been loaded."""
    found: Feature = module("features." + name + ".feature").FEATURE
    return found


def screen_of(name: str) -> ScreenCode:
    screen = feature(name).screen
    assert screen
    return screen


def play_of(slot: Slot) -> Play:
    play = feature(slot.kind).play
    assert play
    return play
