"""What a feature can add to the page, and how its parts are found by name."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from codebreaker.core.app.kind import Kind
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step, Task, Then
from codebreaker.core.compat import Value
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import FREE_PLAY, NoSuchGameError, Slot
from codebreaker.core.game.summary import Summary
from codebreaker.core.html import Html
from codebreaker.core.registry import FEATURES, import_feature, is_listed
from codebreaker.core.rules.board import parse_shape
from codebreaker.core.translator import Translator

ScreenState = TypeVar("ScreenState", bound=Value)


class Action(Value):
    """What a control does. `run` gets what follows the action's name in its `data-do`."""

    run: Callable[[Step, str], None]
    is_repeatable: bool = False  # the second tap of a double tap counts as well
    undone_by: str = ""  # the one other action that such a second tap may be


class StoredValue(Value):
    """A value that a feature stores, and that backups carry."""

    key: str
    # Gets a backup's text and ours. Gives the text to store, or None to keep ours.
    merge: Callable[[str, str | None], str | None]
    brought_over: Callable[[Translator], str]  # for an import's report


class ScreenCode(Value):
    """Made by `screen_code`."""

    enter: Callable[[Step, Any], None]
    title: Callable[[Translator], str]
    content: Callable[[State, Any], Html | list[Html]]
    takes_argument: bool = False


def screen_code(
    enter: Callable[[Step, ScreenState | None], None],
    title: Callable[[Translator], str],
    content: Callable[[State, ScreenState], Html | list[Html]],
    takes_argument: bool = False,
) -> ScreenCode:
    """A screen whose functions agree on the class of its state.

    `enter` runs when it opens and when the finished games change. It gets the state so far, if
    there is one, and calls `screens.set_state`.
    """
    return ScreenCode(enter=enter, title=title, content=content, takes_argument=takes_argument)


class Feature(Value):
    """A feature's package sets `FEATURE` to one of these."""

    actions: Mapping[str, Action] = {}  # a control names one as `feature.action`
    screen: ScreenCode | None = None
    kinds: tuple[Kind, ...] = ()
    stored_values: tuple[StoredValue, ...] = ()
    progress: Callable[[Step, Then[str]], None] | None = None  # where the player left off, for Home
    on_erase: Task | None = None  # forgets what it holds of the history


def feature(name: str) -> Feature:
    """The one that answers to a name; an empty one if none does."""
    found: Feature = import_feature(name) if is_listed(name) else Feature()
    return found


def every_feature() -> list[Feature]:
    return [feature(name) for name in sorted(FEATURES)]


def screen_of(name: str) -> ScreenCode | None:
    return feature(name).screen if name in FEATURES else None


def run_action(step: Step, action: str) -> None:
    """As a press of a control would. Nothing happens if its feature has been left out."""
    name, _, argument = action.partition(" ")
    owner, _, own_name = name.partition(".")
    if is_listed(owner):
        feature(owner).actions[own_name].run(step, argument)


def kind_named(name: str) -> Kind:
    """Raises NoSuchGameError."""
    for kind in feature(name).kinds:
        if kind.name == name:
            return kind
    raise NoSuchGameError("name")


def kind_of(game: Game) -> Kind:
    return kind_named(game.slot.kind)


def parse_slot(text: str) -> Slot:
    """The inverse of `Slot.text`. Raises NoSuchGameError."""
    kind, _, name = text.partition(":")
    return (
        kind_named(FREE_PLAY).slot_named(text)
        if parse_shape(text)
        else kind_named(kind).slot_named(name)
    )


def has_result(game: Game, summary: Summary) -> bool:
    """Whether the game's slot has had its one result."""
    return kind_of(game).has_one_result and summary.has_result(game.slot)


def allows_help(state: State) -> bool:
    return kind_of(state.game).allows_help(state.game, state.moment)
