"""What recent games say about the player's choices, apart from luck."""

from hashlib import sha256
from typing import TypeAlias

from codebreaker.core.coach.habits import RULED_OUT, Move, habit_of
from codebreaker.core.coach.prices.price import Price
from codebreaker.core.coach.takeaway import own_count
from codebreaker.core.compat import Value, rounded
from codebreaker.core.game.game import Game
from codebreaker.core.rules.board import Row
from codebreaker.core.rules.modes import DODGER

# A guess's cost in thousandths; if it is a mistake, its habit or NO_HABIT; whether the cost is
# exact; and the technique of a clue that it went against, if one was found.
GuessCost: TypeAlias = tuple[int, str, bool, str]
GameCosts: TypeAlias = tuple[tuple[int, ...], ...]  # of each game's guesses, the oldest game first

NO_HABIT = "-"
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
    earlier: int  # the mean figure of each
    later: int
    is_clear: bool  # they differ by more than games do among themselves


def fingerprint(game: Game, guesses: tuple[str, ...]) -> str:
    """Of all that prices depend on. Unlike an id, it cannot come to mean another game."""
    text = " ".join((game.mode.board.name, game.secret) + guesses)
    return sha256(text.encode()).digest()[:6].hex()


def as_recent(game: Game) -> Recent | None:
    """None if no guess of the game has a price that is the player's own."""
    if game.mode == DODGER or not own_count(game):
        return None
    return Recent(game=game, key=fingerprint(game, game.guesses))


def guess_cost(rows: tuple[Row, ...], price: Price) -> GuessCost:
    """Of the guess played after those rows."""
    habit = habit_of(Move(rows=rows, price=price))
    name = habit.name if habit else NO_HABIT if price.is_mistake else ""
    return price.charge.rounded(1000), name, price.exact, UNEXAMINED if name == RULED_OUT else ""


def own_costs(recent: Recent, cache: PriceCache) -> list[tuple[int, GuessCost]]:
    """By turn, for the guesses made before any help; none until the game has been priced."""
    return list(enumerate(cache.costs.get(recent.key, ())[: own_count(recent.game)], 1))


def mistakes_in(games: list[Recent], cache: PriceCache) -> list[Mistake]:
    return [
        Mistake(game=recent.game, turn=turn, cost=cost, habit=habit, technique=technique)
        for recent in games
        for turn, (cost, habit, _, technique) in own_costs(recent, cache)
        if habit
    ]


def game_costs(games: list[Recent], cache: PriceCache) -> GameCosts:
    """Of those that have been priced."""
    costs = [tuple([one[0] for _, one in own_costs(recent, cache)]) for recent in reversed(games)]
    return tuple([some for some in costs if some])


def trend(figures: list[int]) -> Trend | None:
    """From a figure for each game, the oldest first. None if they are too few to tell."""
    if len(figures) < FEWEST_FOR_TREND:
        return None
    half = len(figures) // 2
    halves = figures[-2 * half : -half], figures[-half:]
    change = sum(halves[1]) - sum(halves[0])
    # Student's t at about the 5% level, in whole numbers: its square must pass 4 + 6 / (half - 1).
    spread = sum(half * sum(c * c for c in part) - sum(part) ** 2 for part in halves)
    is_clear = (change * (half - 1)) ** 2 > (4 * half + 2) * spread
    earlier, later = rounded(sum(halves[0]), half), rounded(sum(halves[1]), half)
    return Trend(games=half, earlier=earlier, later=later, is_clear=is_clear and earlier != later)


def by_habit(mistakes: list[Mistake]) -> list[list[Mistake]]:
    """The most frequent first, and of two as frequent the costlier."""
    groups: dict[str, list[Mistake]] = {}
    for mistake in mistakes:
        if mistake.habit != NO_HABIT:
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
