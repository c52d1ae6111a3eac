"""The sounds of the game, for a player who has switched them on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.rules.board import Feedback

WIN, LOSS, MOMENT = [3, 7, 10, 15], [-2, -5, -9], [15, 19, 22, 27]


def play(step: Step, pitches: list[int], length: int = 110) -> None:
    if step.state.settings.sound:
        step.do({"type": "sound", "pitches": pitches, "length": length})


def of_pegs(pegs: Feedback) -> list[int]:
    """A high note for each solid peg and a lower one for each hollow peg; a low one for none."""
    return [10] * pegs[0] + [3] * pegs[1] or [-9]
