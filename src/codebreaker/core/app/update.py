"""`update(state, facts, event)`: the next state, and the effects for the shell to carry out."""

from codebreaker.core.app import addresses, clock, opening, row, screens, tabs
from codebreaker.core.app.feature import kind_of
from codebreaker.core.app.inputs import on_input
from codebreaker.core.app.state import State
from codebreaker.core.app.step import Step
from codebreaker.core.protocol import Effect, Event, Facts, Reply, Start, Texts
from codebreaker.core.store import keys
from codebreaker.core.words.problems import describe


def update(state: State, facts: Facts, event: Event) -> tuple[State, list[Effect]]:
    """Each rule that holds whatever the event runs once, in this order."""
    step = Step(state, facts)
    step.state.moment, step.state.to_midnight = facts["moment"], facts["toMidnight"]
    step.state.is_visible, step.state.is_wide = facts["visible"], facts["isWide"]
    if event["type"] not in ("tick", "reply"):
        step.state.acted_on = step.state.today
    clock.advance(step)
    _note_storage(step)
    if facts["changed"]:
        tabs.follow(step, facts["changed"])

    if event["type"] == "reply":
        _on_reply(step, event)
    elif event["type"] == "start":
        _start(step, event)
    elif event["type"] == "return":
        if state.today < step.state.today and step.game.finished and not state.is_opening:
            opening.start_day(step)
    elif event["type"] != "tick":
        on_input(step, event)

    tabs.after_event(step, state)
    if not step.state.is_opening:
        kind_of(step.game).after_event(step, state)
    row.count_row_check(step, state)
    screens.match_layer(step)
    _announce_problems(step, state)
    clock.keep_time(step)
    return step.state, step.effects


def _start(step: Step, event: Start) -> None:
    """The settings come first, and then the game and the screen that the address names."""
    state = step.state
    state.browser_language, state.address = event["language"], event["address"]
    state.saves_files, state.vibrates = event["savesFiles"], event["vibrates"]

    def on_read(step: Step, found: Texts) -> None:
        tabs.take_common(step, found)
        addresses.arrive(step, event["link"], event["entry"])

    step.read("start", [keys.SETTINGS, keys.PLACE, keys.SUMMARY, keys.LESSONS], on_read)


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
        step.announce(describe(step.state.t, new, trouble.damaged_games))
