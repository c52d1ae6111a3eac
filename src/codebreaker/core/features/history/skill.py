"""Pricing recent games. It runs only while Stats is open, and has the worker to itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import price_cache, screens, searching, slicing
from codebreaker.core.app.step import SEARCH
from codebreaker.core.coach.clues.finder import ignored_clue
from codebreaker.core.coach.mistakes import game_costs
from codebreaker.core.features.history.skill_words import standing
from codebreaker.core.features.history.state import History, unexamined_turns
from codebreaker.core.rules.codesets import code_sets

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.coach.clues.finder import ClueResult
    from codebreaker.core.coach.mistakes import PriceCache, Recent
    from codebreaker.core.features.history.state import Skill


def _history(step: Step) -> History:
    """Leaving the screen stops the channel of its work, so it is there for every answer."""
    history = step.state.screen.state
    assert isinstance(history, History)
    return history


def start(step: Step) -> None:
    def on_read(step: Step, recent: list[Recent], known: PriceCache) -> None:
        go_on(step, _history(step).skill.replace(recent=recent, known=known, has_failed=False))

    price_cache.read(step, SEARCH, on_read)


def go_on(step: Step, skill: Skill) -> None:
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
    step.later(SEARCH, lambda step: go_on(step, _history(step).skill.replace(known=known)))


def _on_failed(step: Step) -> None:
    history = _history(step)
    screens.set_state(step, history.replace(skill=history.skill.replace(has_failed=True)))
    searching.say_failed(step)


def _examine(step: Step, recent: Recent, known: PriceCache) -> None:
    """Find the clue that one of a game's guesses went against."""
    game, index = recent.game, unexamined_turns(recent, known)[0] - 1

    def on_found(step: Step, found: ClueResult) -> None:
        costs = list(known.costs[recent.key])
        costs[index] = costs[index][:3] + (found.clue.technique if found.clue else "",)
        price_cache.enter_costs(step, recent, tuple(costs), _on_entered)

    code_sets(game.mode.board)  # A large board's take a task of their own.
    slices = ignored_clue(game.mode.board, game.rows[:index], game.guesses[index])
    slicing.run(step, SEARCH, slices, on_found)
