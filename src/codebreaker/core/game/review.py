"""Judging a guess: its skill against the best guess, and its luck against its own odds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.codesets import code_sets, remaining

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game

FEW_CODES = 8  # few enough to list
LOW_COUNTER = 6  # from here down, the guide says to play codes that can win


class Advice(Value):
    """The best guess among `codes` candidates.

    `total` is the codes left afterwards, summed over every candidate as the secret: the expected
    number times `codes`. It is whole, so equal guesses compare equal on every interpreter.
    """

    guess: str
    codes: int
    total: int


class Turn(Value):
    number: int  # from 1
    guess: str
    total: int  # as in Advice
    after: int  # 0 after a win
    left: list[str]  # the codes left afterwards, when they are few
    ruled_out_by: int  # the first row that the guess contradicts, or 0
    best: Advice
    is_last: bool  # no guess is left after it
    best_after: int  # what the best guess would have left, against this same secret

    @property
    def before(self) -> int:
        return self.best.codes

    @property
    def shortfall(self) -> float:
        """1 for a best guess, more for a worse one. The added one tames tiny expectations."""
        return (self.total + self.before) / (self.best.total + self.before)

    @property
    def verdict(self) -> str:
        """Skill alone. Equal totals get equal verdicts, until only the chance to win counts."""
        if self.number == 1:
            return "opening"
        if self.is_last:
            return "weak" if self.ruled_out_by else "best"
        if self.total == self.best.total:
            return "best"
        if self.total == self.before**2:
            return "wasted"
        if self.before == 2:
            return "weak"
        if self.shortfall <= 1.2:
            return "good"
        # No code that can win totals more than this, so following the guide is never weak.
        as_advised = self.before <= LOW_COUNTER and self.total <= (self.before - 1) ** 2
        return "fair" if self.shortfall <= 1.75 or as_advised else "weak"

    @property
    def luck(self) -> str:
        """How the pegs fell, against what this same guess was expected to leave."""
        expected = self.total / self.before
        if not self.after or self.is_last:
            return "lucky" if self.before > 1 and not self.after else "even"
        if self.after <= expected * 0.6:
            return "lucky"
        return "unlucky" if self.after >= expected * 1.3 + 0.5 else "even"


def judge(game: Game, index: int, total: int, best: Advice) -> Turn:
    guess, sets = game.guesses[index], code_sets(game.mode.board)
    against = [row for row in game.rows_against(guess) if row < index]
    after = _left_by(game, index, guess)
    return Turn(
        number=index + 1,
        guess=guess,
        total=total,
        after=after,
        left=sets.members(game.candidates_before(index + 1)) if 0 < after <= FEW_CODES else [],
        ruled_out_by=against[0] + 1 if against else 0,
        best=best,
        is_last=index + 1 == game.mode.guesses,
        best_after=_left_by(game, index, best.guess),
    )


def _left_by(game: Game, index: int, guess: str) -> int:
    row = (guess, feedback(game.secret, guess))
    return 0 if guess == game.secret else remaining(game.mode.board, game.rows[:index] + (row,))


def key_turn(turns: tuple[Turn, ...]) -> Turn:
    """The turn that mattered most: the costliest mistake, else the deepest cut of the counter."""
    mistakes = [turn for turn in turns if turn.after and turn.verdict in ("weak", "wasted")]
    if mistakes:
        return max(mistakes, key=lambda turn: turn.shortfall)
    chosen = [turn for turn in turns[1:] if turn.before > 1] or turns
    return max(chosen, key=lambda turn: turn.before / max(turn.after, 1))
