"""Which game is on the board."""

from codebreaker.core.app import clock, jobs, screens, storage
from codebreaker.core.app.feature import kind_named
from codebreaker.core.app.state import Screen
from codebreaker.core.app.step import Step, Then
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import HOME_SLOT, Slot

CHANNEL = "open"  # of all that a game waits for, so that the last one asked for wins


def open_slot(step: Step, slot: Slot, link: str = "") -> None:
    """`link` is the address that led here, if one did."""
    kind = kind_named(slot.kind)
    _read(step, slot, lambda step, saved: kind.open(step, slot, saved, link))


def open_afresh(step: Step, slot: Slot) -> None:
    """A finished game in the slot gives way to a new one."""

    def on_read(step: Step, saved: Game | None) -> None:
        if saved and saved.finished:
            storage.record(step, saved)
            saved = None
        kind_named(slot.kind).open(step, slot, saved, "")

    _read(step, slot, on_read)


def _read(step: Step, slot: Slot, then: Then[Game | None]) -> None:
    clock.store(step)
    step.state.is_opening = True
    storage.fetch_save(step, CHANNEL, slot, then)


def play(step: Step, slot: Slot, link: str = "") -> None:
    """Open a game from another screen, to which Back then returns."""
    if not step.state.is_on_board:
        screens.go(step, Screen())
    open_slot(step, slot, link)


def refuse(step: Step, why: str) -> None:
    """The game that was asked for is not to be had, so the one on the board stays."""
    step.notify(why)
    step.state.is_opening = False
    if not step.game.id:
        open_slot(step, HOME_SLOT)


def show(step: Step, game: Game) -> None:
    """Put an opened game on the board."""
    state, is_first = step.state, not step.game.id
    step.active = step.active.with_game(game)
    state.is_opening, state.running_since = False, None
    storage.save_place(step)
    storage.record(step, game)
    if state.screen.slot != state.place:
        state.screen = state.screen.replace(slot=state.place)
        screens.tell_browser(step)
    if is_first:
        step.do({"type": "ready"})
        step.later("audit", jobs.check_summary, idle=True)


def begin(step: Step, game: Game) -> None:
    """The same for a new game that must be kept from the start."""
    show(step, game)
    storage.save(step, game)
