"""A puzzle as a game on the board, and how the player stands after all of theirs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.compat import Value
from codebreaker.core.features.puzzle.kind import KIND, LEVEL_NAMES
from codebreaker.core.game.free_play import playable_mode

if TYPE_CHECKING:
    from codebreaker.core.features.puzzle.maker import Puzzle
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.slots import Slot


def game_of(puzzle: Puzzle, slot: Slot, random: str) -> Game:
    game = KIND.begin(playable_mode(puzzle.board.name), puzzle.secret, random)
    guesses = tuple([guess for guess, _ in puzzle.rows])
    return game.replace(guesses=guesses, note=f"{puzzle.level} {slot.name}")


def level_of(game: Game) -> int:
    return int(game.note[0])


def practised_in(slot: Slot) -> str:
    """The kind of reason that the slot's puzzles are to call for, if there is one."""
    return "" if slot.name in LEVEL_NAMES else slot.name


def wrong_answers(game: Game) -> list[str]:
    return game.note.split(" ")[2:]


def with_wrong_answer(game: Game) -> Game:
    """Giving the same one again is no new mistake."""
    is_new = game.draft not in wrong_answers(game)
    return game.replace(note=game.note + " " + game.draft) if is_new else game


class Standing(Value):
    """Each browser counts under a name of its own, so that backups add up and never count twice."""

    rating: int = 0
    rated: int = 0  # when, in seconds since 1970
    browser: str = ""  # this one's name, once it has solved a puzzle
    counts: tuple[tuple[str, int], ...] = ()  # the puzzles solved in each

    @property
    def solved(self) -> int:
        return sum([count for _, count in self.counts])

    def with_one_more(self, random: str) -> Standing:
        name, counts = self.browser or random[:8], dict(self.counts)
        counts[name] = counts.get(name, 0) + 1
        return self.replace(browser=name, counts=tuple(sorted(counts.items())))

    def joined(self, other: Standing) -> Standing:
        """With every puzzle that either knows of, and the later rating."""
        counts = dict(self.counts)
        for name, count in other.counts:
            counts[name] = max(count, counts.get(name, 0))
        rated, rating = max((self.rated, self.rating), (other.rated, other.rating))
        return self.replace(rating=rating, rated=rated, counts=tuple(sorted(counts.items())))
