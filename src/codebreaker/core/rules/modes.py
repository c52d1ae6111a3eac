"""The modes, with their scores and ranks."""

from __future__ import annotations

from codebreaker.core.compat import Value
from codebreaker.core.rules.board import Board

POINTS_PER_GUESS = 100
EXPERT_SCORE = 650
PRO_SCORE = 930


class Mode(Value):
    name: str
    board: Board
    guesses: int
    time_limit: int
    multiplier: int = 1
    has_ranks: bool = True
    has_best_scores: bool = True

    def guess_points(self, guesses_used: int) -> int:
        return POINTS_PER_GUESS * (self.guesses - guesses_used + 1)

    def time_bonus(self, seconds: int) -> int:
        return max(0, self.time_limit - seconds)

    def score(self, guesses_used: int, seconds: int) -> int:
        """The score of a win."""
        return self.multiplier * (self.guess_points(guesses_used) + self.time_bonus(seconds))

    def rank(self, score: int) -> str | None:
        if not self.has_ranks or score < EXPERT_SCORE:
            return None
        return "pro" if score >= PRO_SCORE else "expert"


CLASSIC = Mode(name="classic", board=Board(4, 6), guesses=10, time_limit=300)
HARD = Mode(
    name="hard", board=Board(5, 8), guesses=12, time_limit=600, multiplier=2, has_ranks=False
)
DAILY = CLASSIC.replace(name="daily", has_best_scores=False)

MODES = (CLASSIC, HARD, DAILY)
MODE_NAMED = {mode.name: mode for mode in MODES}
