"""`update(state, facts, event)`: the next state, and the effects for the shell to carry out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import due_advice, loading, starting
from codebreaker.core.app.feature import play_of
from codebreaker.core.app.persistence import tabs
from codebreaker.core.app.play import clock, row_check
from codebreaker.core.app.step import Step

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.protocol import Effect, Event, Facts, Reply


def update(state: State, facts: Facts, event: Event) -> tuple[State, list[Effect]]:
    """Each rule that holds whatever the event runs once, in this order."""
    step = Step(state, facts)
    step.state.moment, step.state.to_midnight = facts["moment"], facts["toMidnight"]
    step.state.is_visible = facts["visible"]
    clock.advance(step)
    _note_storage(step)
    if facts["changed"]:
        tabs.follow(step, facts["changed"])

    if event["type"] == "reply":
        _on_reply(step, event)
    elif event["type"] == "start":
        starting.start(step, event)
    elif event["type"] != "tick":
        # Imported on first use: the board is drawn sooner without it.
        from codebreaker.core.app.inputs import on_input

        on_input(step, event)

    tabs.after_event(step, state)
    if step.kind.has_own_play:
        play = play_of(step.game.slot)
        if play.conceal and step.state.shows_board != state.shows_board:
            play.conceal(step)
        if play.after_event:
            play.after_event(step)
    loading.after_event(step, state)
    due_advice.after_event(step)
    row_check.apply(step, state)
    _announce_problems(step, state)
    clock.keep_time(step)
    return step.state, step.effects


def _on_reply(step: Step, reply: Reply) -> None:
    for _, ticket, then in step.state.awaited:
        if ticket == reply["ticket"]:
            then(step, reply["answer"])


def _note_storage(step: Step) -> None:
    trouble, storage = step.state.trouble, step.facts["storage"]
    if storage != trouble.storage:
        others = tuple(problem for problem in trouble.problems if problem != trouble.storage)
        step.state.trouble = trouble.replace(storage=storage, problems=others)
        if storage != "ok":
            step.report(storage)


def _announce_problems(step: Step, old: State) -> None:
    trouble = step.state.trouble
    new = tuple(problem for problem in trouble.problems if problem not in old.trouble.problems)
    if new:
        from codebreaker.core.words.problems import describe

        step.announce(describe(step.state.t, new, trouble.damaged_games))
