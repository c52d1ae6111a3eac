"""Reading and writing storage so that nothing is lost, whatever is found there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.store import keys, records, saves
from codebreaker.core.store.fields import NewerError, UnreadableError
from codebreaker.core.store.summaries import dump_summary

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Summary

    Parsed = TypeVar("Parsed")

# Firefox asks the player about lasting storage, so wait until there is something to lose.
_GAMES_WORTH_PERSISTING = 3


def read(step: Step, key: str, text: str | None, parse: Callable[[str], Parsed]) -> Parsed | None:
    """A stored value, or None. What cannot be read is reported, and is never overwritten."""
    try:
        return None if text is None else parse(text)
    except NewerError:
        step.ask("leave-alone", key=key)
        step.report("newer")
    except UnreadableError:
        set_aside(step, key)
    return None


def read_save(step: Step, slot: str, text: str | None) -> tuple[Game, bool] | None:
    return read(step, keys.SAVES + slot, text, lambda save: saves.parse_save(slot, save))


def set_aside(step: Step, key: str) -> None:
    name = key[len(keys.PREFIX) :]
    step.ask("move", key=key, to=keys.ASIDE + name + ":" + step.event["random"][:8])
    step.report(name.partition(":")[0])


def save(step: Step, game: Game) -> None:
    """Put a changed game on the board and in storage."""
    state, slot = step.state, saves.slot_of(game)
    state.game, state.stored_elapsed = game, game.elapsed
    state.recorded = state.recorded and bool(game.finished)
    step.write(keys.SAVES + slot, saves.dump_save(game, state.recorded))
    keep_place(step)


def keep_place(step: Step) -> None:
    slot = saves.slot_of(step.state.game)
    if step.state.place != slot:
        step.state.place = slot
        step.write(keys.PLACE, saves.dump_place(slot))


def finish(step: Step, game: Game) -> None:
    """Save a game that has just ended, and record it.

    The save is written first and marked as recorded last. If the writes stop anywhere between,
    `record_late` finishes the job.
    """
    state = step.state
    save(step, game)
    order = records.order_of(game, state.summary.played)
    text = records.dump_record(order, game)
    step.write(records.record_key(game), text)
    summary = state.summary.including([(order, game)])
    keep_summary(step, summary.replace(checksum=summary.checksum + records.checksum(text)))
    _mark_recorded(step)
    if state.storage == "full":
        step.report("full")
    if summary.played == _GAMES_WORTH_PERSISTING:
        step.ask("persist")


def record_late(step: Step) -> None:
    """Record the game on the board if its tab could not. Doing so twice changes nothing."""
    game = step.state.game
    if game.finished and not step.state.recorded:
        step.write(records.record_key(game), records.dump_record(records.order_of(game), game))
        _mark_recorded(step)
        step.ask("later", reply="audit")


def keep_summary(step: Step, summary: Summary) -> None:
    step.state.summary = summary
    step.ask("write", key=keys.SUMMARY, text=dump_summary(summary), isCache=True)


def _mark_recorded(step: Step) -> None:
    step.state.recorded = True
    save(step, step.state.game)
    step.write(keys.CLOCKS + saves.slot_of(step.state.game), None)
