"""Which game is on the board."""

from codebreaker.core.app import clock, jobs, screens, storage
from codebreaker.core.app.feature import kind_named, kind_of
from codebreaker.core.app.state import Screen
from codebreaker.core.app.step import Step, Then
from codebreaker.core.game.game import Game
from codebreaker.core.game.slots import HOME_SLOT, Slot
from codebreaker.core.registry import HOME, is_listed
from codebreaker.core.rules.dates import day_after

CHANNEL = "open"  # of all that a game waits for, so that the last one asked for wins


def open_slot(step: Step, slot: Slot, link: str = "") -> None:
    """`link` is the address that led here, if one did."""
    kind = kind_named(slot.kind)
    _read(step, slot, lambda step, saved: kind.open(step, slot, saved, link))


def open_afresh(step: Step, slot: Slot, before: str = "~") -> None:
    """A game in the slot that is finished, or was so before some date, gives way to a new one."""

    def on_read(step: Step, saved: Game | None) -> None:
        if saved and "" < saved.finished < before:
            storage.record(step, saved)
            saved = None
        kind_named(slot.kind).open(step, slot, saved, "")

    _read(step, slot, on_read)


def _read(step: Step, slot: Slot, then: Then[Game | None]) -> None:
    clock.store(step)
    step.state.is_opening = True
    storage.fetch_save(step, CHANNEL, slot, then)


def play(step: Step, slot: Slot, link: str = "") -> None:
    """Open a game as a step of its own, so that Back returns to where the player came from."""
    if not step.state.is_on_board or slot != step.game.slot:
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
    if is_first and "" < (state.home_from or _day_after_end(game)) <= state.today:
        start_day(step)
    storage.save_place(step)
    storage.record(step, game)
    if state.screen.slot != state.place:
        state.screen = state.screen.replace(slot=state.place)
        screens.tell_browser(step)
    if is_first:
        step.do({"type": "ready"})
        step.later("audit", jobs.check_summary, idle=True)


def _day_after_end(game: Game) -> str:
    return day_after(game.finished[:10]) if game.finished else ""


def start_day(step: Step) -> None:
    """Home takes the place of a game that is over or untouched."""
    state, game, kind = step.state, step.game, kind_of(step.game)
    is_begun = kind.is_begun(game) or (game.started and kind.is_timed)
    if state.is_on_board and is_listed(HOME) and (kind.is_over(game) or not is_begun):
        trail = state.trail
        screens.show(step, Screen(name=HOME, slot=state.screen.slot), ())
        screens.tell_browser(step, back=len(trail))


def begin(step: Step, game: Game) -> None:
    """The same for a new game that must be kept from the start."""
    show(step, game)
    storage.save(step, game)
