"""A match from its plan to its rematch. Each phase is a new game, so Undo finds no secret."""

import json
from collections.abc import Callable

from codebreaker.core.app import row, screens, storage
from codebreaker.core.app.state import GIVE_UP, State
from codebreaker.core.app.step import Step
from codebreaker.core.features.match import rules, view
from codebreaker.core.features.match.rules import (
    BOARDS,
    BREAKING,
    COVERED,
    LONGEST_NAME,
    PLANNING,
    ROUNDS,
    SETTING,
    Match,
    guesses_taken,
    match_of,
)
from codebreaker.core.game.game import Game, begin_game
from codebreaker.core.game.slots import NoSuchGameError, Slot, playable_mode
from codebreaker.core.kinds.free_play import FreePlay
from codebreaker.core.rules.modes import CLASSIC, Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.game_screen import Scene
from codebreaker.core.words import phrases

_OUT_OF_SIGHT = (PLANNING, COVERED)  # The game is then paused, so that no key reaches it.


class MatchKind(FreePlay):
    name = address = "match"
    is_timed = is_recorded = False

    def slot_named(self, name: str) -> Slot:
        if name:
            raise NoSuchGameError("name")
        return Slot(self.name)

    def restore(self, game: Game, note: str) -> Game | None:
        try:
            (one, other), rounds, phase, first, taken = json.loads(note)
            names = (one + "")[:LONGEST_NAME], (other + "")[:LONGEST_NAME]
            are_counts = all(n in range(1, 16) for n in taken) and len(taken) < 2 * rounds
        except (ValueError, TypeError):
            return None
        phases = (COVERED, BREAKING) if game.secret else (PLANNING, SETTING)
        if not (are_counts and rounds in ROUNDS and phase in phases and first in (0, 1)):
            return None
        match = Match(
            names=names,
            rounds=int(rounds),
            phase=phase,
            first=int(first),
            taken=tuple(map(int, taken)),
        )
        return game.replace(details=match, paused=phase in _OUT_OF_SIGHT)

    def is_begun(self, game: Game) -> bool:
        return match_of(game).phase != PLANNING

    def is_over(self, game: Game) -> bool:
        return rules.is_over(game)

    def can_pause(self, game: Game) -> bool:
        return match_of(game).phase not in _OUT_OF_SIGHT

    def has_notes(self, state: State) -> bool:
        return match_of(state.game).phase == BREAKING

    def allows_help(self, game: Game, moment: str) -> bool:
        return False

    def new_game(self, slot: Slot, random: str) -> Game:
        return _game(CLASSIC, Match(), "", random)

    def check(self, step: Step) -> None:
        match = match_of(step.game)
        if match.phase == BREAKING:
            super().check(step)
        elif match.phase == PLANNING:
            start(step)
        elif match.phase == COVERED:
            take_turn(step)
        elif row.is_ready(step):
            _enter(step, match.replace(phase=COVERED), step.game.draft)

    def give_up(self, step: Step) -> None:
        """This code; or before any guess at it, the whole match."""
        if step.game.guesses:
            super().give_up(step)
        else:
            plan_again(step)

    def spoken_result(self, t: Translator, game: Game) -> str:
        return rules.outcome(t, game)

    def go_on(self, step: Step) -> None:
        """To the next turn, but never away from the final score."""
        game = step.game
        if not game.finished:
            screens.confirm(step, GIVE_UP)
        elif not self.is_over(game):
            _enter(step, match_of(game).replace(phase=SETTING, taken=guesses_taken(game)))

    def after_event(self, step: Step, old: State) -> None:
        """A secret that was left uncovered is wiped: the other player may be looking now."""
        game, phase = step.game, match_of(step.game).phase
        if phase == SETTING and (game.past or game.future) and step.state.has_turned_from(old):
            storage.save(step, game.cleared())

    def title(self, t: Translator, game: Game) -> str:
        return phrases.mode_name(t, game.mode) + " · " + t("Match")

    def scene(self, state: State) -> Scene:
        return view.match_scene(state)


def _game(mode: Mode, match: Match, secret: str, random: str) -> Game:
    game = begin_game(Slot(MatchKind.name), mode, secret, random)
    return game.replace(
        details=match, started=match.phase != PLANNING, paused=match.phase in _OUT_OF_SIGHT
    )


def _enter(step: Step, match: Match, secret: str = "") -> None:
    storage.save(step, _game(step.game.mode, match, secret, step.facts["random"]))
    if match.phase != PLANNING:
        step.announce(rules.turn(step.state.t, step.game))
    step.focus("take-turn" if match.phase == COVERED else "board")


def in_phase(phase: str, handler: Callable[[Step, str], None]) -> Callable[[Step, str], None]:
    def guarded(step: Step, argument: str) -> None:
        if step.game.slot.kind == MatchKind.name and match_of(step.game).phase == phase:
            handler(step, argument)

    return guarded


def set_name(step: Step, argument: str) -> None:
    match, name = match_of(step.game), " ".join(argument[2:].split())[:LONGEST_NAME]
    names = (name, match.names[1]) if argument[0] == "0" else (match.names[0], name)
    storage.save(step, step.game.replace(details=match.replace(names=names)))


def set_board(step: Step, name: str) -> None:
    if name in BOARDS:
        storage.save(
            step, _game(playable_mode(name), match_of(step.game), "", step.facts["random"])
        )


def set_rounds(step: Step, rounds: str) -> None:
    if int(rounds) in ROUNDS:
        storage.save(
            step, step.game.replace(details=match_of(step.game).replace(rounds=int(rounds)))
        )


def start(step: Step, _: str = "") -> None:
    _enter(step, match_of(step.game).replace(phase=SETTING))


def take_turn(step: Step, _: str = "") -> None:
    _enter(step, match_of(step.game).replace(phase=BREAKING), step.game.secret)


def rematch(step: Step, _: str) -> None:
    """The other player begins it."""
    match = match_of(step.game)
    if rules.is_over(step.game):
        _enter(step, match.replace(phase=SETTING, taken=(), first=1 - match.first))


def plan_again(step: Step, _: str = "") -> None:
    """Back to the plan, with its names."""
    _enter(step, match_of(step.game).replace(phase=PLANNING, taken=()))
