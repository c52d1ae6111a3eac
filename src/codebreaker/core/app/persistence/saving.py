"""Writing the game on the board, and entering it in the history once it is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds import kind_of
from codebreaker.core.game.slots import FREE_PLAY
from codebreaker.core.rules.modes import CUSTOM
from codebreaker.core.store import keys, saves
from codebreaker.core.store.last_slot import dump_last_slot

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Summary
    from codebreaker.core.protocol import Added

# Firefox asks the player about lasting storage, and Chrome may relent: so ask now and then.
_GAMES_WORTH_PERSISTING = (3, 10, 30, 100)


def save(step: Step, game: Game) -> None:
    """Put a changed game on the board and in storage."""
    active = step.active.with_game(game)
    if active.stored_elapsed != game.elapsed:
        active = active.replace(stored_elapsed=game.elapsed)
    step.active = active
    step.write(keys.SAVES + game.slot.text, saves.dump_save(game, active.recorded))
    save_last_slot(step)


def save_last_slot(step: Step) -> None:
    game = step.game
    slot = kind_of(game).last_slot(game, step.state.moment)
    if step.state.last_slot != slot:
        step.state.last_slot = slot
        step.write(keys.LAST_SLOT, dump_last_slot(slot))
        if slot.kind == FREE_PLAY and game.mode.name == CUSTOM:
            step.write(keys.LAST_BOARD, dump_last_slot(slot))


def finish(step: Step, game: Game) -> None:
    """Save a game that has just ended. It is recorded once its result has been drawn."""
    game = (
        game.replace(duplicate=True) if kind_of(game).has_result(game, step.state.summary) else game
    )
    save(step, game)
    step.active = step.active.replace(ended_at=step.facts["now"])
    step.later("finish", lambda step: record(step, game, False))


def record(step: Step, game: Game, recorded: bool) -> None:
    """Enter a finished game in the history, unless it is there. Doing so twice changes nothing.

    Its save is written first and marked as recorded last, so if the writes stop anywhere between,
    opening it again finishes the job.
    """
    if recorded or not (game.finished and kind_of(game).is_recorded):
        return
    from codebreaker.core.game.tally import including
    from codebreaker.core.store import records

    order = records.order_of(game, step.state.summary.played)

    def on_added(step: Step, added: Added) -> None:
        state = step.state
        if added["added"]:
            summary = including(state.summary, [(order, game)])
            keep_summary(step, summary.replace(checksum=summary.checksum + added["checksum"]))
            if summary.played in _GAMES_WORTH_PERSISTING:
                step.do({"type": "persist"})
        if state.game.id == game.id:
            step.active = step.active.replace(recorded=True)
            save(step, state.game)
        step.write(keys.CLOCKS + game.slot.text, None)
        if state.trouble.storage == "full":
            step.report("full")

    item = (records.record_key(game.id), records.dump_record(order, game))
    step.request("record", {"type": "add", "items": [item], "mayWait": True}, on_added)


def keep_summary(step: Step, summary: Summary) -> None:
    from codebreaker.core.store.summaries import dump_summary

    step.state.summary = summary
    step.do({"type": "write", "key": keys.SUMMARY, "text": dump_summary(summary), "isCache": True})
