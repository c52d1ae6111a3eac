"""The game on the board, with all that belongs to its present turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.slots import FREE_PLAY, Slot

if TYPE_CHECKING:
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.modes import Mode


class Advice(Value):
    """What a feature has to say about this turn. Its `draw_advice` draws it."""

    feature: str
    rows: tuple[int, ...] = ()  # the indices of the rows to light up
    cells: tuple[tuple[int, ...], ...] = ()  # for each of them, the cells to outline, with its pegs
    verdicts: tuple[tuple[str, str], ...] = ()  # to mark each row with, and their names
    accuracies: tuple[int | None, int | None] = (None, None)  # the player's, and a friend's


class ActiveGame(Value):
    game: Game
    recorded: bool = False  # the finished game has reached the history
    stored_elapsed: int = 0
    opened_blank: bool = False  # so input that came before it was drawn was meant for it

    cursor: int | None = None  # the cell chosen for the next symbol, a swap or a mark
    is_swapping: bool = False
    has_notes_in_hand: bool = False  # the grid shows, and keys mark it
    recalled: int | None = None  # the row last copied
    own_row: str = ""  # the unfinished row before the first of a run of copies
    has_typed_in_pause: bool = False
    thinking: str = ""  # the feature that is working out advice
    advice: Advice | None = None
    clue: Advice | None = None  # which stands in front of any other advice
    shared: str = ""
    ended_at: int | None = None  # on the monotonic clock, if it ended before the player's eyes

    def with_game(self, game: Game) -> ActiveGame:
        """A new turn, or another game, leaves nothing of the old one behind."""
        old = self.game
        if (old.id, old.guesses, old.finished) == (game.id, game.guesses, game.finished):
            return self.replace(game=game)
        if old.id != game.id:
            return ActiveGame(game=game, stored_elapsed=game.elapsed, opened_blank=game.is_blank)
        return ActiveGame(
            game=game,
            stored_elapsed=self.stored_elapsed,
            opened_blank=self.opened_blank,
            has_notes_in_hand=self.has_notes_in_hand,
        )

    def without_tool(self) -> ActiveGame:
        return (
            self.replace(is_swapping=False, cursor=None)
            if self.is_swapping or self.cursor is not None
            else self
        )


def blank_game(mode: Mode) -> Game:
    """What the board shows before the stored game has been read."""
    return begin_game(Slot(FREE_PLAY, mode.key), mode, "", "")
