"""Two browsers may each hold a result for one date or challenge. The one that ended first stands.

An import enters its own as a second result, and here the two change places if need be.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening
from codebreaker.core.app.persistence import reading
from codebreaker.core.rules.dates import parse_moment
from codebreaker.core.store import keys, records

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step, Task
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.summary import Entry


def settle(step: Step, rivals: list[list[Game]], then: Task) -> None:
    """Each list is a slot's results that stood in the file. Version 1 could have several."""
    if not rivals:
        then(step)
        return
    theirs = rivals[0]
    slot = theirs[0].slot

    def on_found(step: Step, alike: list[Entry]) -> None:
        entries = [entry for entry in alike if entry[1].slot == slot]
        ours = [game for _, game in entries if not game.duplicate]
        if ours and min(map(_ending, theirs)) < min(map(_ending, ours)):
            standing = [game.id for game in theirs]
            for order, game in entries:
                changed = game.replace(duplicate=game.id not in standing)
                step.write(records.record_key(game.id), records.dump_record(order, changed))
            step.write(keys.SAVES + slot.text, None)  # or it would go on showing ours
            if step.game.slot == slot:
                opening.open_slot(step, slot)
        step.later("import", lambda step: settle(step, rivals[1:], then))

    reading.find_records_like(step, "import", theirs[0], on_found)


def _ending(game: Game) -> tuple[int, str]:
    return parse_moment(game.finished) or 0, game.id
