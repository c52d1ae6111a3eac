"""What Stats holds of the chosen game, and how it is filled: its games, and then their prices."""

from codebreaker.core.app import jobs, screens, storage
from codebreaker.core.app.screens import while_on
from codebreaker.core.app.step import SEARCH, Step, Then
from codebreaker.core.coach.clues.finder import ClueResult, ignored_clue
from codebreaker.core.coach.mistakes import UNEXAMINED, PriceCache, Recent, game_costs, own_costs
from codebreaker.core.coach.prices.questions import hint_question
from codebreaker.core.compat import Value, rounded
from codebreaker.core.features.shared import price_cache, pricing, puzzle_days, puzzle_rating
from codebreaker.core.features.shared.puzzle_days import Days, parse_days
from codebreaker.core.features.shared.puzzle_rating import PuzzleRating, parse_rating
from codebreaker.core.game.game import Game
from codebreaker.core.protocol import Answer, Scanned, Texts
from codebreaker.core.rules.modes import DAILY, DODGER, mode_for
from codebreaker.core.store import keys
from codebreaker.core.store.games import substrings_of_mode

PAGE = 20
PUZZLES = "puzzles"


class Skill(Value):
    games: list[Recent]  # the newest first
    known: PriceCache
    perfect_mean: int = 0  # the board's, in thousandths of a guess, once the worker has told it
    has_failed: bool = False

    @property
    def unpriced(self) -> list[Recent]:
        return [one for one in self.games if one.key not in self.known.costs]

    @property
    def accuracies(self) -> list[int]:
        """Of the games that have one, the oldest first."""
        graded = [one for one in self.games if one.game.has_accuracy]
        mean = self.perfect_mean
        return [rounded(100 * mean, mean + sum(costs)) for costs in game_costs(graded, self.known)]


class History(Value):
    chosen: str  # a mode's key, or PUZZLES
    games: tuple[Game, ...] | None = None  # one page, once it has come
    page: int = 0
    size: int = 0
    skill: Skill | None = None
    rating: PuzzleRating = PuzzleRating()
    puzzle_days: Days | None = None


def enter(step: Step, history: History | None) -> None:
    """It opens on the game last played, if that has a result, and else on the one played most."""
    modes, game = step.state.summary.modes, step.game
    most = max([(modes[key].played, key) for key in modes if mode_for(key)] + [(0, DAILY.key)])
    key = game.mode.key if game.mode.key in modes else most[1]
    is_kept = history and (history.chosen in modes or history.chosen == PUZZLES)
    _read(step, history if history and is_kept else History(chosen=key))


def choose(step: Step, _: History, key: str) -> None:
    _read(step, History(chosen=key))


def turn_page(step: Step, history: History, page: str) -> None:
    _read(step, history.replace(page=int(page)))
    step.focus("games-title")


def _read(step: Step, history: History) -> None:
    step.stop(SEARCH)
    screens.set_state(step, history)
    mode = mode_for(history.chosen)
    if mode is None:
        step.read("history", [puzzle_rating.KEY, puzzle_days.KEY], while_on(History, _on_puzzles))
        return
    wanted, skip = substrings_of_mode(mode), history.page * PAGE
    step.scan("history", keys.RECORDS, while_on(History, _on_scanned), wanted, skip, PAGE)


def _on_puzzles(step: Step, history: History, found: Texts) -> None:
    rating = storage.parse(step, puzzle_rating.KEY, found[puzzle_rating.KEY], parse_rating)
    results = storage.parse(step, puzzle_days.KEY, found[puzzle_days.KEY], parse_days)
    screens.set_state(
        step, history.replace(rating=rating or PuzzleRating(), puzzle_days=results or {})
    )


def _on_scanned(step: Step, history: History, scanned: Scanned) -> None:
    damaged, mode = step.state.trouble.damaged_games, mode_for(history.chosen)
    games = tuple([game for _, game in storage.read_records(step, scanned["items"])])
    if history.page and not scanned["items"]:
        _read(step, history.replace(page=0))
    elif step.state.trouble.damaged_games > damaged:
        _read(step, history)
    else:
        screens.set_state(step, history.replace(games=games, size=scanned["count"]))
        step.later("audit", jobs.check_summary)
        if mode and mode != DODGER:  # whose guesses have no price
            wanted = substrings_of_mode(mode)
            step.later(SEARCH, lambda step: price_cache.read(step, SEARCH, _on_read, wanted))


def _on_read(step: Step, games: list[Recent], known: PriceCache) -> None:
    own = [one for one in games if not one.game.duplicate]
    shown = _history(step).skill
    _go_on(step, Skill(games=own, known=known, perfect_mean=shown.perfect_mean if shown else 0))


def _history(step: Step) -> History:
    """Leaving the screen stops the channel of its work, so it is there for every answer."""
    history = step.state.screen.state
    assert isinstance(history, History)
    return history


def _go_on(step: Step, skill: Skill) -> None:
    screens.set_state(step, _history(step).replace(skill=skill))
    step.later(SEARCH, lambda step: _work(step, skill), idle=True)


def _work(step: Step, skill: Skill) -> None:
    """All the prices come first, since the trend and the habit need no more."""

    def on_entered(step: Step, known: PriceCache) -> None:
        step.later(SEARCH, lambda step: _go_on(step, skill.replace(known=known)))

    def on_failed(step: Step) -> None:
        screens.set_state(step, _history(step).replace(skill=skill.replace(has_failed=True)))
        pricing.say_failed(step)

    def on_opening(step: Step, answer: Answer) -> None:
        _go_on(step, skill.replace(perfect_mean=rounded(1000 * answer["least"], board.size)))

    if not skill.games:
        return
    board = skill.games[0].game.mode.board
    unexamined = [one for one in skill.games if _unexamined_turns(one, skill.known)]
    if not skill.perfect_mean:
        step.search(hint_question(board, ()), on_opening, on_failed)
    elif skill.unpriced:
        price_cache.price(step, skill.unpriced[0], on_entered, on_failed)
    elif unexamined:
        _examine(step, unexamined[0], skill.known, on_entered)


def _unexamined_turns(recent: Recent, known: PriceCache) -> list[int]:
    return [turn for turn, one in own_costs(recent, known) if one[3] == UNEXAMINED]


def _examine(step: Step, recent: Recent, known: PriceCache, then: Then[PriceCache]) -> None:
    """Find the clue that one of a game's guesses went against."""
    game, index = recent.game, _unexamined_turns(recent, known)[0] - 1

    def on_found(step: Step, found: ClueResult) -> None:
        costs = list(known.costs[recent.key])
        costs[index] = costs[index][:3] + (found.clue.technique if found.clue else "",)
        price_cache.enter_costs(step, recent, tuple(costs), then)

    slices = ignored_clue(game.mode.board, game.rows[:index], game.guesses[index])
    step.in_slices(SEARCH, slices, on_found)
