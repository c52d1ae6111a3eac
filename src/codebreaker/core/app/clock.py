"""The game's clock: it adds up the shell's monotonic time while the rows can be seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import keeping
from codebreaker.core.store import keys, saves

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

# A running clock ticks every second, so a longer silence means that the machine slept.
_LONGEST_GAP = 5000
_IDLE_TICK = 15_000


def advance(step: Step) -> None:
    state = step.state
    if state.running_since is not None:
        gap = step.event["now"] - state.running_since
        if 0 < gap <= _LONGEST_GAP:
            state.game = state.game.replace(elapsed=state.game.elapsed + gap)


def catch_up(step: Step, text: str | None) -> None:
    """Take the stored clock if it is ahead. Two tabs never add their times together."""
    state = step.state
    game = state.game
    clock = keeping.read(step, keys.CLOCKS + saves.slot_of(game), text, saves.parse_clock)
    if clock and clock[0] == game.id and not game.finished and clock[1] > game.elapsed:
        state.game, state.stored_elapsed = game.replace(elapsed=clock[1]), clock[1]


def store(step: Step) -> None:
    game = step.state.game
    if game.elapsed > step.state.stored_elapsed:
        step.state.stored_elapsed = game.elapsed
        step.write(keys.CLOCKS + saves.slot_of(game), saves.dump_clock(game))


def settle(step: Step) -> None:
    """Start or stop the clock to suit the new state, and ask for the next tick."""
    state, visible = step.state, step.event["visible"]
    game = state.game
    running = visible and game.started and game.status == "playing" and not state.panel
    state.running_since = step.event["now"] if running else None
    if not running or game.seconds > state.stored_elapsed // 1000:
        store(step)
    if running:
        step.ask("wake", after=1000 - game.elapsed % 1000)
    elif visible:
        counting_down = game.is_daily_go and game.finished and not state.panel
        step.ask("wake", after=1000 if counting_down else _IDLE_TICK)
