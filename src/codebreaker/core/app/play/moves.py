"""The moves that count: checking a row, pausing and giving up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import opening, screens
from codebreaker.core.app.feature import play_of
from codebreaker.core.app.persistence import saving
from codebreaker.core.app.play import sounds
from codebreaker.core.app.state import GIVE_UP
from codebreaker.core.game.game import EMPTY
from codebreaker.core.game.kinds import kind_of
from codebreaker.core.words import phrases

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step
    from codebreaker.core.game.game import Game

_WIN_VIBRATION = [30, 60, 30, 60, 90]


def check(step: Step, _: str = "") -> None:
    t, game = step.state.t, step.game
    if EMPTY in game.draft and step.kind.needs_full_row(game):
        step.notify(phrases.cells_to_fill(t, game))
    elif game.repeated_symbol:
        step.notify(phrases.row_warning(t, game))
    elif step.kind.has_own_play:
        play_of(game.slot).check(step)
    else:
        _spend(step, step.kind.answer(game, step.state.moment))


def _spend(step: Step, game: Game) -> None:
    t = step.state.t
    row = phrases.spoken_row(t, game.mode, len(game.guesses), game.rows[-1])
    if game.finished:
        finish(step, game)
        step.announce(row + " " + _spoken_result(step, game))
    else:
        saving.save(step, game)
        sounds.play(step, sounds.of_pegs(game.rows[-1][1]), 70)
        step.announce(row + " " + phrases.codes_left(t, game.remaining) + ".")


def finish(step: Step, game: Game) -> None:
    saving.finish(step, game)
    sounds.play(step, sounds.WIN if game.won else sounds.LOSS)
    if game.won and step.state.settings.vibration:
        step.do({"type": "vibrate", "pattern": _WIN_VIBRATION})


def pause(step: Step, _: str = "") -> None:
    _set_paused(step, True)


def resume(step: Step, _: str = "") -> None:
    _set_paused(step, False)


def _set_paused(step: Step, paused: bool) -> None:
    t, game = step.state.t, step.game
    if kind_of(game).is_timed and not game.finished and game.paused != paused:
        screens.go_to_board(step)
        saving.save(step, game.replace(paused=paused))
        step.announce(t("Paused") if paused else t("The game goes on."))


def ask_for_new_code(step: Step, _: str = "") -> None:
    if step.game.guesses and not step.game.finished and not step.kind.has_own_play:
        screens.confirm(step, GIVE_UP)
    else:
        opening.renew(step)
        step.focus("board")


def give_up(step: Step, _: str = "") -> None:
    if step.state.screen.question is GIVE_UP and not step.game.finished:
        screens.go_back(step)
        game = step.kind.give_up(step.game, step.state.moment)
        finish(step, game)
        step.announce(_spoken_result(step, game))
        step.focus("outcome")


def _spoken_result(step: Step, game: Game) -> str:
    t = step.state.t
    if game.won:
        return phrases.outcome(t, game) + " " + phrases.points(t, game.score) + "."
    secret = t("The secret: {code}.", code=phrases.spoken_code(t, game.mode, game.secret))
    return phrases.outcome(t, game) + ". " + secret
