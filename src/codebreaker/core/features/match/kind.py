"""The players take turns to set and to break. The game is the present turn, and counts nowhere."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from codebreaker.core.compat import Value, to_json
from codebreaker.core.game.kind import Kind

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.translator import Translator

ROUNDS = (1, 3, 5)
LONGEST_NAME = 16
PLANNING, SETTING, COVERED, BREAKING = "planning", "setting", "covered", "breaking"


class Match(Value):
    names: tuple[str, ...] = ("", "")
    rounds: int = 3
    phase: str = PLANNING
    first: int = 0  # who sets the first code
    taken: tuple[int, ...] = ()  # the guesses of each earlier turn

    @property
    def setter(self) -> int:
        return (self.first + len(self.taken)) % 2


def match_of(game: Game) -> Match:
    assert isinstance(game.details, Match)
    return game.details


def guesses_taken(game: Game) -> tuple[int, ...]:
    """With the present turn's, once it is over. An unbroken code counts one more than the limit."""
    count = len(game.guesses) if game.won else game.mode.guesses + 1
    return match_of(game).taken + (count,) * bool(game.finished)


def totals(game: Game) -> list[int]:
    taken, first = guesses_taken(game), match_of(game).first
    return [sum([n for turn, n in enumerate(taken) if (first + turn) % 2 != who]) for who in (0, 1)]


class MatchKind(Kind):
    name = "match"
    has_own_play = has_one_slot = True
    is_timed = is_recorded = False

    def is_begun(self, game: Game) -> bool:
        return match_of(game).phase != PLANNING

    def is_over(self, game: Game) -> bool:
        return len(guesses_taken(game)) == 2 * match_of(game).rounds

    def next_slot(self, game: Game) -> Slot | None:
        """Enter leads on to the next turn, but never away from the final score."""
        return None if self.is_over(game) else game.slot

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def active_buttons(self, game: Game) -> tuple[str, ...]:
        return ("open-friends",)

    def label(self, t: Translator, game: Game) -> str:
        return t("Match")

    def is_paused(self, game: Game, was_paused: bool) -> bool:
        """So that no key reaches a board that is out of sight."""
        return match_of(game).phase in (PLANNING, COVERED)

    def dump_note(self, game: Game) -> str:
        match = match_of(game)
        return to_json([match.names, match.rounds, match.phase, match.first, match.taken])

    def restore(self, game: Game, note: str) -> Game | None:
        try:
            (one, other), rounds, phase, first, taken = json.loads(note)
            names = (one + "")[:LONGEST_NAME], (other + "")[:LONGEST_NAME]
            are_counts = all(n in range(1, 16) for n in taken) and len(taken) < 2 * rounds
        except (ValueError, TypeError):
            return None
        phases = (COVERED, BREAKING) if game.secret else (PLANNING, SETTING)
        if not (are_counts and rounds in ROUNDS and phase in phases and first in (0, 1)):
            return None
        match = Match(
            names=names,
            rounds=int(rounds),
            phase=phase,
            first=int(first),
            taken=tuple(map(int, taken)),
        )
        return game.replace(details=match)


KIND = MatchKind()
