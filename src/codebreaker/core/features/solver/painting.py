"""Giving the solver's symbols the colours of the player's own pegs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.state import Question
from codebreaker.core.features.solver.colour_words import colour_names
from codebreaker.core.features.solver.kind import colours_of, with_colours
from codebreaker.core.ui.pieces import symbols_in_order
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step


class WhichColour(Question):
    symbol: str


def choose_symbol(step: Step, digit: str) -> None:
    state = step.state
    if state.screen.question:
        state.screen = state.screen.replace(question=WhichColour(symbol=digit))
    else:
        screens.confirm(step, WhichColour(symbol=digit))
        step.focus("sheet-title")


def paint(step: Step, colour: str) -> None:
    """Colour the chosen symbol, and go on to the next: six taps colour six pegs."""
    t, game = step.state.t, step.game
    question = step.state.screen.question
    if isinstance(question, WhichColour):
        digit = question.symbol
        coloured = with_colours(game, dict(colours_of(game) + ((digit, colour),)))
        saving.save(step, coloured.replace(started=True))
        order = symbols_in_order(game.mode.board)
        following = order[(order.find(digit) + 1) % len(order)]
        choose_symbol(step, following)
        shapes = phrases.symbol_names(t, False)
        step.announce(
            t(
                "{symbol}: {colour}. Next: {following}.",
                symbol=shapes[digit],
                colour=colour_names(t)[colour],
                following=shapes[following],
            )
        )


def unpaint(step: Step, _: str) -> None:
    t = step.state.t
    if isinstance(step.state.screen.question, WhichColour):
        saving.save(step, with_colours(step.game, {}))
        step.announce(t("The symbols have their usual colours."))
