"""Hints and reviews. The shell's worker finds best guesses, one position at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import keeping, navigation, tools
from codebreaker.core.app.state import Review
from codebreaker.core.game.review import Advice, judge
from codebreaker.core.rules.codesets import code_sets
from codebreaker.core.wording import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.state import State
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game


def toggle_hint(step: Step, _: str = "") -> None:
    state = step.state
    if state.searching:
        step.stop_search()
    elif state.takes_input and state.allows_help:
        tools.put_away(step)
        _search(step, "hint", state.game, len(state.game.guesses))


def use_hint(step: Step, _: str = "") -> None:
    if step.state.hint and step.state.takes_input:
        tools.fill(step, step.state.hint.guess)


def open_review(step: Step, item: str) -> None:
    """Review the game on the board, or the history item that is named."""
    state = step.state
    game = _listed_game(state, item) if item else state.game
    if game and game.finished:
        state.review, state.unfolded = Review(game=game, parent="history" if item else ""), item
        navigation.show_panel(step, "review")
        _search(step, "review", game, 0)


def on_found(step: Step) -> None:
    state, t = step.state, step.state.t
    purpose, state.searching = state.searching, ""
    if purpose == "hint":
        game, hint = state.game, _advice(step, state.game)
        if game.guesses_left == 1 and game.rows_against(hint.guess):
            # Narrowing the codes down is of no use now, and any code that can win is as likely.
            codes = game.candidates_before(len(game.guesses))
            hint = hint.replace(guess=code_sets(game.mode.board).lowest(codes))
        state.hint = hint
        keeping.save(step, game.replace(assisted=True))
        guess = t("Hint: {code}.", code=phrases.spoken_code(t, hint.guess))
        step.announce(guess + " " + phrases.hint_reason(t, game, hint))
    elif purpose == "review" and state.review:
        game, turns = state.review.game, state.review.turns
        turns += (judge(game, len(turns), step.event["best"]["played"], _advice(step, game)),)
        state.review = state.review.replace(turns=turns)
        if len(turns) < len(game.guesses):
            _search(step, "review", game, len(turns))
        else:
            step.announce(t("The review is ready."))


def on_search_failed(step: Step) -> None:
    t = step.state.t
    step.state.searching = ""
    step.notify(t("The coach could not start. Reload the page and try again."))


def _search(step: Step, purpose: str, game: Game, turn: int) -> None:
    board = game.mode.board
    codes = code_sets(board).to_bytes(game.candidates_before(turn)).hex()
    step.state.searching = purpose
    played = board.index_of(game.guesses[turn]) if turn < len(game.guesses) else 0
    step.ask("search", cells=board.cells, symbols=board.symbols, codes=codes, played=played)


def _advice(step: Step, game: Game) -> Advice:
    best = step.event["best"]
    guess = game.mode.board.code_at(best["index"])
    return Advice(guess=guess, codes=best["codes"], total=best["total"])


def _listed_game(state: State, item: str) -> Game | None:
    """Items are named by their list and place, such as `games-3` or `hard-0`."""
    name, _, place = item.partition("-")
    entries = state.history if name == "games" else state.summary.modes[name].best
    return entries[int(place)][1] if int(place) < len(entries) else None
