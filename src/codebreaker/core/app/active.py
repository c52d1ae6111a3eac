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
    verdicts: tuple[tuple[str, str], ...] = ()  # to mark each row with, and their names


class ActiveGame(Value):
    game: Game
    recorded: bool = False  # the finished game has reached the history
    stored_elapsed: int = 0
    opened_blank: bool = False  # so input that came before it was drawn was meant for it

    cursor: int | None = None  # the cell chosen for the next symbol, a swap or a mark
    tool: str = ""  # swap or cross
    filled: tuple[int, ...] = ()  # cells, in the order in which they were filled
    recalled: int | None = None  # the row last copied
    undo: str = ""  # the unfinished row that was last replaced
    is_own_row: bool = True  # the player has worked on the row since then
    has_typed_in_pause: bool = False
    thinking: str = ""  # the feature that is working out advice
    advice: Advice | None = None
    shared: str = ""
    ended_at: int | None = None  # on the monotonic clock, if it ended before the player's eyes

    @property
    def struck(self) -> str:
        """The symbols crossed out for the cell being marked, or else for the whole code."""
        game = self.game
        if self.tool == "cross" and self.cursor is not None:
            return game.marks[self.cursor] if game.marks else ""
        return game.crossed

    def with_game(self, game: Game) -> ActiveGame:
        """A new turn, or another game, leaves nothing of the old one behind."""
        old = self.game
        if (old.id, old.guesses, old.finished) == (game.id, game.guesses, game.finished):
            return self.replace(game=game)
        if old.id != game.id:
            return ActiveGame(game=game, stored_elapsed=game.elapsed, opened_blank=game.is_blank)
        return ActiveGame(
            game=game, stored_elapsed=self.stored_elapsed, opened_blank=self.opened_blank
        )

    def without_tool(self) -> ActiveGame:
        return self.replace(tool="", cursor=None) if self.tool or self.cursor is not None else self


def blank_game(mode: Mode) -> Game:
    """What the board shows before the stored game has been read."""
    return begin_game(Slot(FREE_PLAY, mode.key), mode, "", "")
