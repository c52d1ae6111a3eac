"""The progress screen. It works only while it is open, so the worker is never wanted elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import price_cache, screens, searching, slicing
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.clues.finder import ignored_clue
from codebreaker.core.coach.mistakes import RULED_OUT, UNEXAMINED, PriceCache, mean_costs, own_costs
from codebreaker.core.compat import Value
from codebreaker.core.features.progress import words
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.coach.clues.finder import MissedClue
    from codebreaker.core.coach.mistakes import Recent


class Progress(Value):
    recent: list[Recent] | None = None  # on all boards and the newest first, once they are read
    known: PriceCache = PriceCache(costs={})
    mode: str = ""  # the key of the one that shows
    has_failed: bool = False

    @property
    def games(self) -> list[Recent]:
        """Those on the board that shows. Costs on different boards do not compare."""
        return [one for one in self.recent or () if one.mode.key == self.mode]

    @property
    def unpriced(self) -> list[Recent]:
        return [one for one in self.games if one.key not in self.known.costs]

    @property
    def unexamined(self) -> list[Recent]:
        return [one for one in self.games if _unexamined_turns(one, self.known)]


def _unexamined_turns(recent: Recent, known: PriceCache) -> list[int]:
    return [turn for turn, one in own_costs(recent, known) if one[1] == UNEXAMINED]


def _progress(step: Step) -> Progress:
    """Leaving the screen stops the channel of its work, so it is there for every answer."""
    progress = step.state.screen.state
    assert isinstance(progress, Progress)
    return progress


def enter(step: Step, progress: Progress | None) -> None:
    screens.set_state(step, progress or Progress())
    price_cache.read(step, SEARCH, _on_read)


def _on_read(step: Step, recent: list[Recent], known: PriceCache) -> None:
    """The board chosen stays. At first it is the one played most, and else the latest."""
    progress, modes = _progress(step), [one.mode.key for one in recent]
    mode = progress.mode
    if mode not in modes:
        mode = max(modes, key=lambda key: (modes.count(key), -modes.index(key))) if modes else ""
    _go_on(step, Progress(recent=recent, known=known, mode=mode))


def choose(step: Step, progress: Progress, mode: str) -> None:
    _go_on(step, progress.replace(mode=mode, has_failed=False))


def _go_on(step: Step, progress: Progress) -> None:
    screens.set_state(step, progress)
    step.later(SEARCH, _work, idle=True)


def _work(step: Step) -> None:
    """All the prices come first, since the chart needs no more."""
    progress = _progress(step)
    unpriced = progress.unpriced
    unexamined = [] if unpriced else progress.unexamined
    if unpriced:
        price_cache.price(step, unpriced[0], _on_entered, _on_failed)
    elif unexamined:
        _examine(step, unexamined[0], progress.known)
    elif progress.games:
        costs = mean_costs(progress.games, progress.known)
        said = words.standing(step.state.t, progress.games[0].mode, costs)
        step.announce(" ".join(said))


def _on_entered(step: Step, known: PriceCache) -> None:
    """It is drawn in a task of its own."""
    step.later(SEARCH, lambda step: _go_on(step, _progress(step).replace(known=known)))


def _on_failed(step: Step) -> None:
    screens.set_state(step, _progress(step).replace(has_failed=True))
    searching.say_failed(step)


def _examine(step: Step, recent: Recent, known: PriceCache) -> None:
    """Find the clue that one of a game's costly guesses went against."""
    game, index = recent.game, _unexamined_turns(recent, known)[0] - 1

    def on_found(step: Step, found: MissedClue) -> None:
        costs = list(known.costs[recent.key])
        cost, _, exact = costs[index]
        costs[index] = cost, found.clue.kind if found.clue else RULED_OUT, exact
        price_cache.enter_costs(step, recent, tuple(costs), _on_entered)

    code_sets(game.mode.board)  # A large board's take a task of their own.
    slices = ignored_clue(game.mode.board, game.rows[:index], game.guesses[index])
    slicing.run(step, SEARCH, slices, on_found)
