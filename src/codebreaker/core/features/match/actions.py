"""A match from its plan to its rematch. Each phase is a new game, so Undo finds no secret."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import moves, sounds
from codebreaker.core.app.state import Question
from codebreaker.core.features.match import words
from codebreaker.core.features.match.kind import (
    BREAKING,
    COVERED,
    KIND,
    LONGEST_NAME,
    PLANNING,
    ROUNDS,
    SETTING,
    Match,
    guesses_taken,
    match_of,
)
from codebreaker.core.game.game import begin_game
from codebreaker.core.game.kind import playable_mode
from codebreaker.core.game.slots import Slot
from codebreaker.core.rules.modes import CLASSIC
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from collections.abc import Callable

    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game
    from codebreaker.core.rules.modes import Mode

BOARDS = ("3x4", "classic", "hard", "4x10-unique")
LEAVING = Question()


def open_game(step: Step, slot: Slot, saved: Game | None) -> None:
    opening.show(step, saved or _game(step, CLASSIC, Match()))
    conceal(step)


def conceal(step: Step) -> None:
    """A secret that was left uncovered is wiped: the other player may be the one who is back."""
    if match_of(step.game).phase == SETTING and (step.game.past or step.game.future):
        saving.save(step, step.game.cleared())


def _game(step: Step, mode: Mode, match: Match, secret: str = "") -> Game:
    game = begin_game(Slot(KIND.name), mode, secret, step.facts["random"])
    game = game.replace(details=match, started=match.phase != PLANNING)
    return game.replace(paused=KIND.is_paused(game, False))


def _enter(step: Step, match: Match, secret: str = "") -> None:
    saving.save(step, _game(step, step.game.mode, match, secret))
    if match.phase != PLANNING:
        step.announce(words.turn(step.state.t, step.game))
    step.focus("take-turn" if match.phase == COVERED else "board")


def in_phase(phase: str, handler: Callable[[Step, str], None]) -> Callable[[Step, str], None]:
    def guarded(step: Step, argument: str) -> None:
        if step.kind is KIND and match_of(step.game).phase == phase:
            handler(step, argument)

    return guarded


def set_name(step: Step, argument: str) -> None:
    match, name = match_of(step.game), " ".join(argument[2:].split())[:LONGEST_NAME]
    names = (name, match.names[1]) if argument[0] == "0" else (match.names[0], name)
    saving.save(step, step.game.replace(details=match.replace(names=names)))


def set_board(step: Step, name: str) -> None:
    if name in BOARDS:
        saving.save(step, _game(step, playable_mode(name), match_of(step.game)))


def set_rounds(step: Step, rounds: str) -> None:
    if int(rounds) in ROUNDS:
        saving.save(
            step, step.game.replace(details=match_of(step.game).replace(rounds=int(rounds)))
        )


def start(step: Step, _: str) -> None:
    _enter(step, match_of(step.game).replace(phase=SETTING))


def take_turn(step: Step, _: str) -> None:
    _enter(step, match_of(step.game).replace(phase=BREAKING), step.game.secret)


def check(step: Step) -> None:
    t, game = step.state.t, step.game
    if match_of(game).phase == SETTING:
        _enter(step, match_of(game).replace(phase=COVERED), game.draft)
        return
    game = game.checked(step.state.moment)
    step.announce(phrases.spoken_row(t, game.mode, len(game.guesses), game.rows[-1]))
    if game.finished:
        _finish(step, game)
    else:
        saving.save(step, game)
        sounds.play(step, sounds.of_pegs(game.rows[-1][1]), 70)


def _finish(step: Step, game: Game) -> None:
    moves.finish(step, game)
    step.announce(words.outcome(step.state.t, game))


def renew(step: Step) -> None:
    """The next turn; or a rematch, which the other player begins."""
    game, match = step.game, match_of(step.game)
    if KIND.is_over(game):
        _enter(step, match.replace(phase=SETTING, taken=(), first=1 - match.first))
    elif game.finished:
        _enter(step, match.replace(phase=SETTING, taken=guesses_taken(game)))


def ask_to_leave(step: Step, _: str) -> None:
    if step.kind is KIND:
        screens.confirm(step, LEAVING)


def give_up(step: Step, _: str) -> None:
    if step.state.screen.question is LEAVING and step.game.guesses and not step.game.finished:
        screens.go_back(step)
        _finish(step, KIND.give_up(step.game, step.state.moment))


def end(step: Step, _: str) -> None:
    """Back to the plan, with its names."""
    is_asked = step.state.screen.question is LEAVING
    if step.kind is KIND and (is_asked or KIND.is_over(step.game)):
        if is_asked:
            screens.go_back(step)
        _enter(step, match_of(step.game).replace(phase=PLANNING, taken=()))


def after_event(step: Step) -> None:
    if step.active.has_notes_in_hand and match_of(step.game).phase != BREAKING:
        step.active = step.active.replace(has_notes_in_hand=False)
