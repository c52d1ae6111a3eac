"""What recent games say about the player's choices, apart from luck."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from codebreaker.core.coach.habits import RULED_OUT, Move, habit_of
from codebreaker.core.compat import Value, rounded
from codebreaker.core.rules.modes import CLASSIC

if TYPE_CHECKING:
    from codebreaker.core.coach.prices.price import Price
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.board import Row
    from codebreaker.core.rules.modes import Mode

    # A guess's cost in thousandths; its habit, if it is a mistake; whether the cost is exact; and
    # the technique of a clue that it went against, if one was found.
    GuessCost = tuple[int, str, bool, str]

UNEXAMINED = "?"  # in a technique's place, until it has been looked for
FEWEST_FOR_TREND = 10


class PriceCache(Value):
    """All that has been worked out, by `fingerprint`."""

    costs: dict[str, tuple[GuessCost, ...]]  # for each guess of a game
    righted: tuple[str, ...] = ()  # mistakes for which a retry has found a sound guess
    offered: tuple[str, ...] = ()  # those that have come up among the puzzles, the latest last


class Recent(Value):
    """A finished game in which the player's own guesses are known."""

    game: Game
    key: str
    mode: Mode


class Mistake(Value):
    game: Game
    turn: int  # from 1
    cost: int
    habit: str
    technique: str

    @property
    def key(self) -> str:
        return fingerprint(self.game, self.game.guesses[: self.turn])


class Trend(Value):
    """The earlier and the later half of some games."""

    games: int  # in each half
    earlier: int  # the mean of each
    later: int
    is_clear: bool  # they differ by more than games do among themselves


def fingerprint(game: Game, guesses: tuple[str, ...]) -> str:
    """Of all that prices depend on. Unlike an id, it cannot come to mean another game."""
    text = " ".join((game.mode.board.name, game.secret) + guesses)
    return sha256(text.encode()).digest()[:6].hex()


def plain_mode(game: Game) -> Mode:
    """A daily and a dodging code are played on Classic's board."""
    return CLASSIC if game.mode.board == CLASSIC.board else game.mode


def as_recent(game: Game) -> Recent | None:
    """None if the game had help from its first guess on."""
    if game.helped_from == 1:
        return None
    return Recent(game=game, key=fingerprint(game, game.guesses), mode=plain_mode(game))


def guess_cost(rows: tuple[Row, ...], price: Price) -> GuessCost:
    """Of the guess played after those rows."""
    habit = habit_of(Move(rows=rows, price=price)).name if price.is_mistake else ""
    # All that the last guess can do is win, whatever another would have done with guesses to come.
    cost = 0 if price.is_last and not habit else price.cost.rounded(1000)
    return cost, habit, price.exact, UNEXAMINED if habit == RULED_OUT else ""


def own_costs(recent: Recent, cache: PriceCache) -> list[tuple[int, GuessCost]]:
    """By turn, for the guesses made before any help; none until the game has been priced."""
    costs = list(enumerate(cache.costs.get(recent.key, ()), 1))
    return costs[: recent.game.helped_from - 1] if recent.game.assisted else costs


def mistakes_in(games: list[Recent], cache: PriceCache) -> list[Mistake]:
    return [
        Mistake(game=recent.game, turn=turn, cost=cost, habit=habit, technique=technique)
        for recent in games
        for turn, (cost, habit, _, technique) in own_costs(recent, cache)
        if habit
    ]


def mean_costs(games: list[Recent], cache: PriceCache) -> tuple[int, ...]:
    """Of each priced game, the oldest first. By the guess, so that giving up gains nothing."""
    costs = [[one[0] for _, one in own_costs(recent, cache)] for recent in reversed(games)]
    return tuple([rounded(sum(some), len(some)) for some in costs if some])


def trend(costs: tuple[int, ...]) -> Trend | None:
    """From games' costs, the oldest first. None if they are too few to tell."""
    if len(costs) < FEWEST_FOR_TREND:
        return None
    half = len(costs) // 2
    earlier, later = costs[-2 * half : -half], costs[-half:]
    # Student's t at about the 5% level, in whole numbers: its square must pass 4 + 6 / (half - 1).
    spread = sum(half * sum(c * c for c in part) - sum(part) ** 2 for part in (earlier, later))
    is_clear = ((sum(earlier) - sum(later)) * (half - 1)) ** 2 > (4 * half + 2) * spread
    return Trend(
        games=half,
        earlier=rounded(sum(earlier), half),
        later=rounded(sum(later), half),
        is_clear=is_clear,
    )


def by_habit(mistakes: list[Mistake]) -> list[list[Mistake]]:
    """The most frequent first, and of two as frequent the costlier."""
    groups: dict[str, list[Mistake]] = {}
    for mistake in mistakes:
        groups.setdefault(mistake.habit, []).append(mistake)
    return sorted(
        groups.values(), key=lambda some: (-len(some), -sum(m.cost for m in some), some[0].habit)
    )


def next_to_retry(mistakes: list[Mistake], cache: PriceCache) -> Mistake | None:
    """The costliest that is neither put right nor offered yet; else the one offered longest ago."""
    ranked = []
    for place, mistake in enumerate(mistakes):
        key = mistake.key
        if key not in cache.righted:
            offered = cache.offered.index(key) if key in cache.offered else -1
            ranked.append((offered, -mistake.cost, place))
    return mistakes[min(ranked)[2]] if ranked else None
