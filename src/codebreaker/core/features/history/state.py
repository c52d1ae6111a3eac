"""What the Stats screen holds, and how it is filled: a page of games, and then their prices."""

from codebreaker.core.app import jobs, screens, storage
from codebreaker.core.app.step import SEARCH, Step
from codebreaker.core.coach.clues.finder import ClueResult, ignored_clue
from codebreaker.core.coach.mistakes import (
    FEWEST_FOR_TREND,
    UNEXAMINED,
    GameCosts,
    PriceCache,
    Recent,
    game_costs,
    mean_cost,
    own_costs,
    trend,
)
from codebreaker.core.compat import Value, rounded, to_json
from codebreaker.core.features.shared import price_cache, pricing
from codebreaker.core.game.game import Game
from codebreaker.core.game.summary import Entry
from codebreaker.core.protocol import Scanned
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.rules.modes import Mode
from codebreaker.core.store import keys
from codebreaker.core.translator import Translator
from codebreaker.core.words import phrases

PAGE = 20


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


def enter(step: Step, history: History | None) -> None:
    """It opens on the board under it, if that has been played, and else on the one played most."""
    modes, key = step.state.summary.modes, step.game.mode.key
    if modes and not (key in modes and modes[key].played):
        key = max([(modes[one].played, one) for one in modes])[1]
    if history is None:
        first = Skill(mode=key)
        history = History(mode=key, skill=first)
    elif history.mode not in modes:
        history = history.replace(mode=key, skill=history.skill.replace(mode=key))
    _list(step, history.replace(needs_pricing=True))


def _list(step: Step, history: History) -> None:
    def on_scanned(step: Step, history: History, scanned: Scanned) -> None:
        _on_scanned(step, history.replace(needs_pricing=False), scanned)
        if history.needs_pricing:
            _start_pricing(step)

    screens.set_state(step, history)
    skip = history.page * PAGE
    step.scan("history", keys.RECORDS, screens.while_on(History, on_scanned), skip=skip, take=PAGE)


def _on_scanned(step: Step, history: History, scanned: Scanned) -> None:
    damaged = step.state.trouble.damaged_games
    entries = tuple(storage.read_records(step, scanned["items"]))
    history = history.replace(entries=entries, size=scanned["count"])
    if history.page and not scanned["items"]:
        _list(step, history.replace(page=0))
    elif step.state.trouble.damaged_games > damaged:
        _list(step, history)
    else:
        screens.set_state(step, history)
        jobs.compare_summary(step, scanned)


def choose_statistics(step: Step, history: History, mode: str) -> None:
    screens.set_state(step, history.replace(mode=mode))
    _go_on(step, history.skill.replace(mode=mode, has_failed=False))


def toggle_chart(step: Step, history: History, _: str) -> None:
    turned = history.skill.replace(shows_chart=not history.skill.shows_chart)
    screens.set_state(step, history.replace(skill=turned))


def turn_page(step: Step, history: History, page: str) -> None:
    _list(step, history.replace(page=int(page)))
    step.focus("games-title")


def unfold(step: Step, history: History, identity: str) -> None:
    unfolded = "" if history.unfolded == identity else identity
    screens.set_state(step, history.replace(unfolded=unfolded, comparison=""))
    step.active = step.active.replace(shared="")
    for _, game in history.entries or ():
        if game.id == unfolded:
            _find_comparison(step, game)


def _find_comparison(step: Step, game: Game) -> None:
    """A result that came after the game is in the challenge's save, and not in the record."""

    def on_found(step: Step, history: History, saved: list[Game]) -> None:
        for one in [game] + saved:
            if one.id == game.id and not one.duplicate and getattr(one.details, "friends", None):
                screens.set_state(step, history.replace(comparison=one.slot.text))

    storage.fetch_saves(
        step, "comparison", to_json(game.id), screens.while_on(History, on_found), "challenge:"
    )


def _history(step: Step) -> History:
    """Leaving the screen stops the channel of its work, so it is there for every answer."""
    history = step.state.screen.state
    assert isinstance(history, History)
    return history


def _start_pricing(step: Step) -> None:
    def on_read(step: Step, recent: list[Recent], known: PriceCache) -> None:
        _go_on(step, _history(step).skill.replace(recent=recent, known=known, has_failed=False))

    price_cache.read(step, SEARCH, on_read)


def _go_on(step: Step, skill: Skill) -> None:
    screens.set_state(step, _history(step).replace(skill=skill))
    step.later(SEARCH, _work, idle=True)


def _work(step: Step) -> None:
    """All the prices come first, since the trend and the habits need no more."""
    skill = _history(step).skill
    if skill.unpriced:
        price_cache.price(step, skill.unpriced[0], _on_entered, _on_failed)
    elif skill.unexamined:
        _examine(step, skill.unexamined[0], skill.known)
    elif skill.games and not step.state.notice:
        costs = game_costs(skill.games, skill.known)
        step.announce(" ".join(standing(step.state.t, skill.games[0].game.mode, costs)))


def _on_entered(step: Step, known: PriceCache) -> None:
    """It is drawn in a task of its own."""
    step.later(SEARCH, lambda step: _go_on(step, _history(step).skill.replace(known=known)))


def _on_failed(step: Step) -> None:
    history = _history(step)
    screens.set_state(step, history.replace(skill=history.skill.replace(has_failed=True)))
    pricing.say_failed(step)


def _examine(step: Step, recent: Recent, known: PriceCache) -> None:
    """Find the clue that one of a game's guesses went against."""
    game, index = recent.game, unexamined_turns(recent, known)[0] - 1

    def on_found(step: Step, found: ClueResult) -> None:
        costs = list(known.costs[recent.key])
        costs[index] = costs[index][:3] + (found.clue.technique if found.clue else "",)
        price_cache.enter_costs(step, recent, tuple(costs), _on_entered)

    code_sets(game.mode.board)  # A large board's take a task of their own.
    slices = ignored_clue(game.mode.board, game.rows[:index], game.guesses[index])
    step.in_slices(SEARCH, slices, on_found)


def in_points(mode: Mode, cost: int) -> int:
    """From thousandths of a guess."""
    return rounded(cost * mode.multiplier, 10)


def standing(t: Translator, mode: Mode, costs: GameCosts) -> tuple[str, str]:
    """The answer, and the figures behind it, from the costs of one mode's games."""
    halves = trend(costs)
    if not halves:
        mean = phrases.points(t, in_points(mode, mean_cost(costs)))
        so_far = t("Lost on each guess so far: {points}, on average.", points=mean)
        wanted = t(
            "A trend needs {wanted} recent games of this kind, and you have {games}.",
            wanted=FEWEST_FOR_TREND,
            games=len(costs),
        )
        return t("Too early to tell."), so_far + " " + wanted
    earlier, later = in_points(mode, halves.earlier), in_points(mode, halves.later)
    points = phrases.points(t, later)
    figures = t.plural(
        "Your last {n} game lost {later} a guess on average, against {earlier} in the {n} before.",
        "Your last {n} games lost {later} a guess on average, against {earlier} in the {n} before.",
        halves.games,
        later=points,
        earlier=earlier,
    )
    if earlier == later:
        return t("You are holding steady."), figures
    if not halves.is_clear:
        return t("No clear change yet."), figures + " " + t("That much could be chance.")
    if later < earlier:
        return t("You are getting better."), figures
    return t("Your guesses have cost more lately."), figures
