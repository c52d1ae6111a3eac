"""`update(state, event)`: the next state, and the effects for the shell to carry out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import clock, keeping, slots, syncing, tools
from codebreaker.core.app.step import Step
from codebreaker.core.wording import phrases, problems

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Effect, Event, Handler
    from codebreaker.core.game.game import Game

_STARTING: dict[str, Handler] = {
    "start": syncing.on_start,
    "start-read": syncing.on_start_read,
    "slot-read": slots.on_slot_read,
}


def update(state: State, event: Event) -> tuple[State, list[Effect]]:
    step = Step(state, event)
    step.state.today, step.state.to_midnight = event["moment"][:10], event["toMidnight"]
    clock.advance(step)
    _note_storage(step)
    if event["changed"]:
        syncing.follow(step, event["changed"])
    slots.settle_daily(step)
    _forget_old_turn(step, state.game)
    before = step.state.game
    _handler(event["type"])(step)
    slots.settle_daily(step)
    _forget_old_turn(step, before)
    _settle(step, state)
    return step.state, step.effects


def _handler(event: str) -> Handler:
    if event in _STARTING:
        return _STARTING[event]
    # Imported on first use: MicroPython compiles at import, and the board should not wait for it.
    from codebreaker.core.app.routes import EVENTS

    return EVENTS[event]


def _note_storage(step: Step) -> None:
    state, storage = step.state, step.event["storage"]
    if storage != state.storage:
        state.problems = tuple(problem for problem in state.problems if problem != state.storage)
        state.storage = storage
        if storage != "ok":
            step.report(storage)


def _forget_old_turn(step: Step, old: Game) -> None:
    state = step.state
    game = state.game
    if (old.id, old.guesses, old.finished) != (game.id, game.guesses, game.finished):
        tools.put_away(step)
        state.hint, state.shared = None, ""
        if state.confirming == "give-up":
            state.confirming = ""
        if state.searching == "hint":
            step.stop_search()


def _settle(step: Step, old: State) -> None:
    """What follows from the new state, whichever event brought it about."""
    state = step.state
    if (state.game.id, state.game.mode) != (old.game.id, old.game.mode):
        syncing.watch(step)
    if state.searching == "review" and state.panel != "review":
        step.stop_search()
    contradicted = state.contradicted_rows
    if contradicted is not None:
        if not state.game.assisted:
            keeping.save(step, state.game.replace(assisted=True))
        if state.game.draft != old.game.draft:
            step.announce(phrases.row_check_verdict(state.t, contradicted))
    new_problems = tuple(problem for problem in state.problems if problem not in old.problems)
    if new_problems:
        step.announce(problems.describe(state.t, new_problems, state.damaged_games))
    if step.event["type"] in ("found", "batch", "added") and (state.searching or state.job):
        step.ask("more-to-come")
    clock.settle(step)
