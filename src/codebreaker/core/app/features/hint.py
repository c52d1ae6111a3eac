"""Hints. The shell's worker finds the best guess."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app.active import Advice
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import row
from codebreaker.core.app.step import SEARCH
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.wording import phrases, reviews

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step, Then
    from codebreaker.core.game.game import Game
    from codebreaker.core.protocol import Searched


class Hint(Advice):
    guess: str
    reason: str


def search(step: Step, game: Game, turn: int, then: Then[Searched]) -> None:
    board = game.mode.board
    codes = code_sets(board).to_bytes(game.candidates_before(turn)).hex()
    played = board.index_of(game.guesses[turn]) if turn < len(game.guesses) else 0
    question = {"cells": board.cells, "symbols": board.symbols, "codes": codes, "played": played}
    step.ask(SEARCH, {"type": "search", "question": question}, then)


def say_failed(step: Step) -> None:
    t = step.state.t
    step.notify(t("The coach could not start, or did not answer. Try again."))


def _toggle(step: Step, _: str) -> None:
    if step.active.thinking == "hint":
        step.active = step.active.replace(thinking="")
    elif step.state.takes_input and step.state.allows_help:
        step.active = step.active.without_tool().replace(thinking="hint")
        search(step, step.game, len(step.game.guesses), _on_found)


def _on_found(step: Step, searched: Searched) -> None:
    t, game, found = step.state.t, step.game, searched["found"]
    step.active = step.active.replace(thinking="")
    if found is None:
        say_failed(step)
        return
    guess = game.mode.board.code_at(found["index"])
    if game.guesses_left == 1 and game.rows_against(guess):
        # Narrowing the codes down is of no use now, and any code that can win is as likely.
        guess = code_sets(game.mode.board).lowest(game.candidates_before(len(game.guesses)))
    reason = reviews.hint_reason(t, game, guess, found["codes"], found["total"])
    saving.save(step, game.replace(assisted=True, hint=guess))
    step.active = step.active.replace(advice=Hint(feature="hint", guess=guess, reason=reason))
    step.announce(t("Hint: {code}.", code=phrases.spoken_code(t, game.mode, guess)) + " " + reason)


def _use(step: Step, _: str) -> None:
    if isinstance(step.active.advice, Hint) and step.state.takes_input:
        row.replace(step, step.active.advice.guess)


ACTIONS: dict[str, Action] = {"ask": _toggle, "use": _use}
