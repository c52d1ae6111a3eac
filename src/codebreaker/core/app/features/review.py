"""The review of a finished game, a turn at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import screens
from codebreaker.core.app.features import hint
from codebreaker.core.app.persistence import reading
from codebreaker.core.compat import Value
from codebreaker.core.game.review import Advice, judge
from codebreaker.core.store.records import record_key

if TYPE_CHECKING:
    from codebreaker.core.app.step import Action, Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.game.review import Turn
    from codebreaker.core.protocol import Searched, Texts


class Review(Value):
    game: Game
    turns: tuple[Turn, ...] = ()
    is_thinking: bool = True


def enter(step: Step, review: Review | None) -> None:
    identity = step.state.screen.argument
    key = record_key(identity)

    def on_read(step: Step, found: Texts) -> None:
        games = (
            [game for _, game in reading.read_records(step, [(key, found[key] or "")])]
            if found[key]
            else []
        )
        if games:
            _go_on(step, Review(game=games[0]))
        else:
            t = step.state.t
            screens.go_to_board(step)
            step.notify(t("There is no such game in this browser’s history."))

    if review:
        _go_on(step, review)
    elif step.game.id == identity and step.game.finished:
        _go_on(step, Review(game=step.game))
    else:
        step.ask("review", {"type": "read", "keys": [key]}, on_read)


def _go_on(step: Step, review: Review) -> None:
    is_thinking = len(review.turns) < len(review.game.guesses)
    screens.keep(step, review.replace(is_thinking=is_thinking))
    if is_thinking:
        hint.search(step, review.game, len(review.turns), screens.while_on(Review, _on_found))


def _on_found(step: Step, review: Review, searched: Searched) -> None:
    t, game, found = step.state.t, review.game, searched["found"]
    if found is None:
        screens.keep(step, review.replace(is_thinking=False))
        hint.say_failed(step)
        return
    guess = game.mode.board.code_at(found["index"])
    best = Advice(guess=guess, codes=found["codes"], total=found["total"])
    turns = review.turns + (judge(game, len(review.turns), found["played"], best),)
    _go_on(step, review.replace(turns=turns))
    if len(turns) < len(game.guesses):
        step.do({"type": "more-to-come"})
    else:
        step.announce(t("The review is ready."))


ACTIONS: dict[str, Action] = {}
