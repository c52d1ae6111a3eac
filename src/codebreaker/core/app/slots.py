"""Which game is on the board: opening saved games, and starting new ones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.app import clock, keeping
from codebreaker.core.game.game import CHALLENGE, PAST, Game
from codebreaker.core.rules.challenge import parse_challenge
from codebreaker.core.rules.daily import daily_code
from codebreaker.core.rules.modes import DAILY, MODE_NAMED
from codebreaker.core.store import keys, saves

if TYPE_CHECKING:
    from codebreaker.core.app.step import Step

_ID_DIGITS = 12


def open_slot(step: Step, slot: str, renew: bool = False) -> None:
    """Ask for a slot's saved game. With `renew`, a finished one gives way to a new code."""
    clock.store(step)
    wanted = [keys.SAVES + slot, keys.CLOCKS + slot]
    if slot.startswith(PAST):
        wanted.append(keys.SAVES + DAILY.name)
    step.ask("read", keys=wanted, reply="slot-read", note={"slot": slot, "renew": renew})


def on_slot_read(step: Step) -> None:
    state, found, slot = step.state, step.event["found"], step.event["note"]["slot"]
    if _is_on_daily_board(step, slot):
        open_slot(step, DAILY.name)
        return
    _leave(step, slot)
    saved = keeping.read_save(step, slot, found[keys.SAVES + slot])
    _show(step, *(saved or (_new_game(step, slot), False)))
    clock.catch_up(step, found[keys.CLOCKS + slot])
    keeping.record_late(step)
    keeping.keep_place(step)
    state.panel, state.confirming = "", ""
    if state.game.finished and (state.game.is_daily_go or step.event["note"]["renew"]):
        renew(step)


def on_return(step: Step) -> None:
    """Coming back to yesterday's result is coming for today's code."""
    if step.state.game.finished and step.state.has_new_daily:
        renew(step)


def renew(step: Step) -> None:
    """Replace a game that is over or has no rows with the next one, if there is one."""
    state = step.state
    game = state.game
    keeping.record_late(step)
    if game.kind:
        open_slot(step, game.mode.name, renew=True)
    elif game.mode is not DAILY:
        keeping.save(step, _new_game(step, game.mode.name))
    elif state.has_new_daily:
        keeping.save(step, _new_game(step, DAILY.name))
    elif game.day < state.today:
        _show_played_daily(step)


def settle_daily(step: Step) -> None:
    """Keep a daily with no rows true to the date, and to the one go a day."""
    state = step.state
    game = state.game
    if not game.is_daily_go or game.guesses or (game.started and game.day != state.today):
        return
    if state.has_played_today:
        _show_played_daily(step)
    elif game.day != state.today:
        _show(step, _new_game(step, DAILY.name), False)


def _show_played_daily(step: Step) -> None:
    if step.state.summary.latest_daily:
        _show(step, step.state.summary.latest_daily.cleared(), True)


def _show(step: Step, game: Game, recorded: bool) -> None:
    state = step.state
    state.game, state.recorded, state.stored_elapsed = game, recorded, game.elapsed


def _leave(step: Step, slot: str) -> None:
    """A finished challenge or past daily lives on in the history, and needs no save."""
    game = step.state.game
    if saves.slot_of(game) != slot:
        keeping.record_late(step)
        if game.kind and game.finished:
            step.write(keys.SAVES + saves.slot_of(game), None)


def _is_on_daily_board(step: Step, slot: str) -> bool:
    """Whether a past day's own go, begun before midnight, is still unfinished."""
    if not slot.startswith(PAST):
        return False
    saved = keeping.read_save(step, DAILY.name, step.event["found"][keys.SAVES + DAILY.name])
    if not saved or not saved[0].started or saved[0].finished:
        return False
    return saves.past_slot(saved[0].day) == slot


def _new_game(step: Step, slot: str) -> Game:
    random = step.event["random"]
    identity, (kind, _, name) = random[:_ID_DIGITS], slot.partition(":")
    challenge = parse_challenge(name) if kind == CHALLENGE else None
    if challenge:
        game = Game(id=identity, mode=challenge[0], secret=challenge[1], kind=CHALLENGE)
    elif kind == PAST:
        game = Game(id=identity, mode=DAILY, secret=daily_code(name), day=name, kind=PAST)
    elif slot == DAILY.name:
        today = step.state.today
        game = Game(id=identity, mode=DAILY, secret=daily_code(today), day=today)
    else:
        # 80 random bits: the remainder is uneven by less than one part in 10^19.
        board = MODE_NAMED[slot].board
        secret = board.code_at(int(random[_ID_DIGITS:], 16) % board.size)
        game = Game(id=identity, mode=MODE_NAMED[slot], secret=secret)
    return game.cleared()
