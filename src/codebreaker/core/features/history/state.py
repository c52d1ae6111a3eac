"""What the Stats screen holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.coach.mistakes import UNEXAMINED, PriceCache, own_costs
from codebreaker.core.compat import Value

if TYPE_CHECKING:
    from codebreaker.core.coach.mistakes import Recent
    from codebreaker.core.game.summary import Entry


class Skill(Value):
    recent: list[Recent] | None = None  # on all boards and the newest first, once they are read
    known: PriceCache = PriceCache(costs={})
    mode: str = ""  # the key of the one that shows
    shows_chart: bool = False
    has_failed: bool = False

    @property
    def games(self) -> list[Recent]:
        """Those of the mode that shows."""
        return [one for one in self.recent or () if one.game.mode.key == self.mode]

    @property
    def unpriced(self) -> list[Recent]:
        return [one for one in self.games if one.key not in self.known.costs]

    @property
    def unexamined(self) -> list[Recent]:
        return [one for one in self.games if unexamined_turns(one, self.known)]


def unexamined_turns(recent: Recent, known: PriceCache) -> list[int]:
    return [turn for turn, one in own_costs(recent, known) if one[3] == UNEXAMINED]


class History(Value):
    mode: str  # the key of the one whose statistics show
    entries: tuple[Entry, ...] | None = None  # one page, once it has come
    page: int = 0
    needs_pricing: bool = False  # which waits for the page of games, as it scans every record too
    size: int = 0
    unfolded: str = ""  # the id of the game that shows its board
    comparison: str = ""  # the slot in which a friend's result stands beside that game
    skill: Skill = Skill()
